package io.millrace.runtime;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.flink.util.ShutdownHookUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a clean-up once: when closed, or else when the process ends, as on Ctrl-C or SIGTERM. Those that are open then
 * run as if they were closed, the youngest first.
 */
public final class ExitHook implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ExitHook.class);
    private static final String NAME = "Millrace";

    private static final Deque<ExitHook> OPEN = new ConcurrentLinkedDeque<>();

    private static volatile boolean exiting;

    private final Runnable cleanUp;
    private final Thread hook;
    private boolean done;

    public ExitHook(Runnable cleanUp) {
        this.cleanUp = cleanUp;
        this.hook = ShutdownHookUtil.addShutdownHook(ExitHook::runAll, NAME, LOG);
        OPEN.push(this);
    }

    /** Whether the process has been told to end. What fails from then on fails for that reason, and is no news. */
    public static boolean isExiting() {
        return exiting;
    }

    private static void runAll() {
        exiting = true;
        OPEN.forEach(ExitHook::runOnce);
    }

    @Override
    public void close() {
        // In this order, a signal that comes during the clean-up waits for it.
        runOnce();
        OPEN.remove(this);
        ShutdownHookUtil.removeShutdownHook(hook, NAME, LOG);
    }

    private synchronized void runOnce() {
        if (!done) {
            done = true;
            cleanUp.run();
        }
    }
}

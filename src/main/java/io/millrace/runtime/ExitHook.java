package io.millrace.runtime;

import org.apache.flink.util.ShutdownHookUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a clean-up once: when closed, or else when the process ends, as on Ctrl-C or SIGTERM. */
public final class ExitHook implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ExitHook.class);
    private static final String NAME = "Millrace";

    private final Runnable cleanUp;
    private final Thread hook;
    private boolean done;

    public ExitHook(Runnable cleanUp) {
        this.cleanUp = cleanUp;
        this.hook = ShutdownHookUtil.addShutdownHook(this::runOnce, NAME, LOG);
    }

    @Override
    public void close() {
        // In this order, a signal that comes during the clean-up waits for it.
        runOnce();
        ShutdownHookUtil.removeShutdownHook(hook, NAME, LOG);
    }

    private synchronized void runOnce() {
        if (!done) {
            done = true;
            cleanUp.run();
        }
    }
}

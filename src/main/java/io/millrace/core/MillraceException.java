package io.millrace.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fault that the user can act on. Its message is complete without a stack trace, and trying again will not help. */
public final class MillraceException extends RuntimeException {
    /** The advice for a path that some machine of a cluster does not see. */
    public static final String SHARE_PATHS = "on a cluster, every machine must see the same files at a path";

    private static final long serialVersionUID = 1;

    private final boolean wrongCall;

    private MillraceException(String message, @Nullable Throwable cause, boolean wrongCall) {
        super(message, cause);
        this.wrongCall = wrongCall;
    }

    /** The options or paths are wrong. */
    public static MillraceException wrongCall(String message) {
        return new MillraceException(message, null, true);
    }

    /** The data is bad, or the job cannot go on. */
    public static MillraceException failure(String message) {
        return new MillraceException(message, null, false);
    }

    /** The job failed, for a cause that the message has already put into words. */
    public static MillraceException explaining(String message, Throwable cause) {
        return new MillraceException(message, cause, false);
    }

    /** Reading or writing failed; {@code subject} names the path. */
    public static MillraceException failure(String subject, IOException cause) {
        return new MillraceException(subject + ": " + reason(cause), cause, false);
    }

    /** The same fault, with the path that it was found in. */
    public MillraceException about(String subject) {
        return new MillraceException(subject + ": " + getMessage(), getCause(), wrongCall);
    }

    public boolean isWrongCall() {
        return wrongCall;
    }

    /** The cause in a few words. The message of NIO's commonest exceptions is only the path. */
    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            return ((FileSystemException) cause).getFile() + " is in the way";
        }
        String reason = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName());
    }
}

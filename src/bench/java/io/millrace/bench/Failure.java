package io.millrace.bench;

import java.io.IOException;

/** A command gave no answer. The message is one line, fit for the table. */
final class Failure extends IOException {
    private static final long serialVersionUID = 1;

    Failure(String message) {
        super(message);
    }
}

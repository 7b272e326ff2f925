package io.millrace.pipeline;

import io.millrace.sink.Part;
import java.io.Serializable;
import java.util.List;

/** What a writer tells the committer: a task's account, and the parts that it has finished. */
record Receipt(Result.Account account, List<Part> parts) implements Serializable {}

package io.millrace.pipeline;

import io.millrace.format.Layout;
import java.io.Serializable;
import java.util.List;

/** What a map task tells every reducer at the end of a round. No watermark follows one that does not publish. */
record Notice(boolean publishes, List<Layout> leads, Report report) implements Serializable {}

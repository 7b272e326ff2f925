package io.millrace.source;

import io.millrace.format.Layout;
import java.io.Serializable;
import java.util.List;

/**
 * Tells a reader's operators that they have had all the rows of a round. A batch job is one round; a watch has one
 * whenever it finds something new.
 *
 * @param number counts from 1
 * @param publishes false if nothing that the result depends on has changed
 * @param leads the layout of each input's first file
 * @param notes for the user
 * @param waiting the files with text that does not count yet
 */
public record RoundEnd(long number, boolean publishes, List<Layout> leads, List<String> notes, List<String> waiting)
        implements Arrival, Serializable {}

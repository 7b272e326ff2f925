package io.millrace.pipeline;

import io.millrace.format.Heading;
import io.millrace.format.Layout;
import io.millrace.format.Writing;
import java.io.Serializable;
import java.util.List;

/** How the rows of a result are written. */
interface Presentation extends Serializable {
    Writing writing();

    Heading heading(List<Layout> leads);
}

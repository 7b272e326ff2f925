package io.millrace.cli;

import io.millrace.format.Column;
import io.millrace.job.SelfJoin;
import io.millrace.pipeline.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "selfjoin",
        header = {
            "From parent-child rows, list each grandchild with each grandparent.",
            "",
            "  millrace selfjoin family.txt",
            "  millrace selfjoin --parent manager --child employee staff.csv",
            ""
        })
final class SelfJoinCommand extends JobCommand {
    @Option(names = "--parent", paramLabel = "COL", description = "The parent's column (1).")
    Column parentColumn = Column.of(1);

    @Option(names = "--child", paramLabel = "COL", description = "The child's column (2).")
    Column childColumn = Column.of(2);

    @Override
    Job job() {
        return new SelfJoin(parentColumn, childColumn);
    }
}

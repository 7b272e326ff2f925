package io.millrace.cli;

import io.millrace.job.MaxTemperature;
import io.millrace.pipeline.Job;
import io.millrace.run.Dataset;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "maxtemp",
        header = {"Find each year's highest temperature in NCDC weather records.", "", "  millrace maxtemp ncdc/", ""})
final class MaxTemperatureCommand extends JobCommand {
    @Override
    Job job() {
        return MaxTemperature.JOB;
    }

    @Override
    List<Dataset> datasets() {
        return super.datasets().stream()
                .map(dataset -> dataset.with(MaxTemperature.reading(dataset.options())))
                .toList();
    }
}

package io.millrace.bench;

import java.util.List;

/** The groups of workloads that can be run by one name. */
enum Suite {
    CORE,
    WIDE,
    START,
    INTERFACES,
    WATCH,
    SCALE,
    HADOOP;

    List<Workload> workloads() {
        return switch (this) {
            case CORE -> CoreSuite.workloads();
            case WIDE -> WideSuite.workloads();
            case START -> StartSuite.workloads();
            case INTERFACES -> InterfaceSuite.workloads();
            case WATCH -> WatchSuite.workloads();
            case SCALE -> ScaleSuite.workloads();
            case HADOOP -> HadoopSuite.workloads();
        };
    }
}

package io.millrace.bench;

/** So much of a dataset. One of the two limits is {@link Long#MAX_VALUE}. */
record Input(Dataset dataset, long bytes, long rows) {
    /** A size in bytes scales. A number of rows is part of the workload's shape, and stays. */
    Input scaled(double scale) {
        return isSizedInBytes() ? new Input(dataset, Math.round(bytes * scale), rows) : this;
    }

    String fileName() {
        return (isSizedInBytes() ? bytes + "-bytes-" : rows + "-rows-") + dataset.name();
    }

    private boolean isSizedInBytes() {
        return rows == Long.MAX_VALUE;
    }
}

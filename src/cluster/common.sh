# shellcheck shell=sh
# Shared by `cluster` and `flink`. CLUSTER_DIR holds the cluster's configuration, logs and process ids.
root=$(cd "$(dirname "$0")/../.." && pwd)
directory=${CLUSTER_DIR:-$root/target/cluster}
export FLINK_CONF_DIR="$directory/conf" LC_ALL=C.UTF-8

# Becomes a Java process that has Flink and Hadoop, and nothing of Millrace's.
exec_flink() {
    exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "@$root/target/millrace/libexec/jvm.options" -XX:+UseParallelGC -Xmx1g \
        -cp "$FLINK_CONF_DIR:$root/target/millrace/lib/*:$root/target/millrace/lib/hadoop/*" "$@"
}

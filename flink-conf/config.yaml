# The session cluster of `make cluster-start`. Anyone who can reach a Flink cluster can run code on it,
# so this one listens on loopback alone.
jobmanager.rpc.address: 127.0.0.1
jobmanager.bind-host: 127.0.0.1
taskmanager.host: 127.0.0.1
taskmanager.bind-host: 127.0.0.1
rest.address: 127.0.0.1
rest.bind-address: 127.0.0.1

# src/cluster/cluster adds the ports and the temporary directory.

# S3 through Hadoop's client in lib/. The cluster's own environment or flink.hadoop.fs.s3a.* holds the credentials.
fs.allowed-fallback-filesystems: s3;s3a
flink.hadoop.fs.s3.impl: org.apache.hadoop.fs.s3a.S3AFileSystem

# On one machine a dead TaskManager can be noticed in two seconds, where Flink's default takes twenty.
heartbeat.interval: 1s

parallelism.default: 4
taskmanager.numberOfTaskSlots: 2

# A distribution's scripts derive these from one total. Without them, each must be spelled out.
taskmanager.cpu.cores: 2
taskmanager.memory.framework.heap.size: 128m
taskmanager.memory.framework.off-heap.size: 128m
taskmanager.memory.task.heap.size: 896m
taskmanager.memory.task.off-heap.size: 0b
taskmanager.memory.managed.size: 2g
taskmanager.memory.network.min: 128m
taskmanager.memory.network.max: 128m
taskmanager.memory.jvm-metaspace.size: 256m
taskmanager.memory.jvm-overhead.min: 256m
taskmanager.memory.jvm-overhead.max: 256m

package io.millrace.hadoop;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DFSConfigKeys;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** A NameNode and a DataNode in this process, on loopback. */
public final class HdfsCluster implements AutoCloseable {
    private final MiniDFSCluster cluster;

    public HdfsCluster(Path directory) throws IOException {
        Configuration settings = new HdfsConfiguration();
        settings.setBoolean(DFSConfigKeys.DFS_NAMENODE_EDITS_NOEDITLOGCHANNELFLUSH, true);
        cluster = new MiniDFSCluster.Builder(settings, directory.toFile()).build();
    }

    /** Has no slash at its end. */
    public String address() {
        return "hdfs://127.0.0.1:" + cluster.getNameNodePort();
    }

    @Override
    public void close() {
        cluster.shutdown();
    }
}

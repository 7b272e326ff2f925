package io.millrace.storage;

import java.io.IOException;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.runtime.fs.hdfs.HadoopFileStatus;
import org.apache.flink.runtime.fs.hdfs.HadoopFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.HdfsFileStatus;

/** What HDFS can do and Flink's file systems cannot. It stands apart, so that only a path on HDFS loads it. */
final class Hdfs {
    private Hdfs() {}

    /** The inode, which a file keeps when it is renamed. */
    static String identityOf(FileStatus status) {
        return status instanceof HadoopFileStatus hadoop
                        && hadoop.getInternalFileStatus() instanceof HdfsFileStatus file
                ? status.getPath().toUri().getAuthority() + "#" + file.getFileId()
                : status.getPath().toString();
    }

    /** Renames over a file or an empty directory in one step. */
    static void replace(FileSystem system, Path source, Path target) throws IOException {
        if (!(system instanceof HadoopFileSystem hadoop
                && hadoop.getHadoopFileSystem() instanceof DistributedFileSystem hdfs)) {
            throw new IOException("cannot replace a file in one step through "
                    + system.getClass().getSimpleName());
        }
        hdfs.rename(
                HadoopFileSystem.toHadoopPath(source), HadoopFileSystem.toHadoopPath(target), Options.Rename.OVERWRITE);
    }
}

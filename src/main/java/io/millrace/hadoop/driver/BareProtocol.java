package io.millrace.hadoop.driver;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.ipc.ProtocolSignature;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.QueueAclsInfo;
import org.apache.hadoop.mapreduce.QueueInfo;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskTrackerInfo;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.security.token.delegation.DelegationTokenIdentifier;
import org.apache.hadoop.mapreduce.v2.LogParams;
import org.apache.hadoop.security.authorize.AccessControlList;
import org.apache.hadoop.security.token.Token;
import org.jspecify.annotations.Nullable;

/** The answers of a cluster that has no queues, trackers or tokens, and whose jobs have all ended. */
abstract class BareProtocol implements ClientProtocol {
    @Override
    public long getProtocolVersion(String protocol, long clientVersion) {
        return versionID;
    }

    @Override
    public ProtocolSignature getProtocolSignature(String protocol, long clientVersion, int methodsHash)
            throws IOException {
        return ProtocolSignature.getProtocolSignature(this, protocol, clientVersion, methodsHash);
    }

    @Override
    public void killJob(JobID job) {}

    @Override
    public void setJobPriority(JobID job, String priority) {}

    @Override
    public boolean killTask(TaskAttemptID task, boolean shouldFail) {
        return false;
    }

    @Override
    public TaskReport[] getTaskReports(JobID job, TaskType type) {
        return new TaskReport[0];
    }

    @Override
    public TaskCompletionEvent[] getTaskCompletionEvents(JobID job, int from, int most) {
        return new TaskCompletionEvent[0];
    }

    @Override
    public String[] getTaskDiagnostics(TaskAttemptID task) {
        return new String[0];
    }

    @Override
    public LogParams getLogFileParams(JobID job, TaskAttemptID task) {
        throw new UnsupportedOperationException("tasks write to Flink's log, and have no files of their own");
    }

    @Override
    public Cluster.JobTrackerStatus getJobTrackerStatus() {
        return Cluster.JobTrackerStatus.RUNNING;
    }

    @Override
    public long getTaskTrackerExpiryInterval() {
        return 0;
    }

    @Override
    public TaskTrackerInfo[] getActiveTrackers() {
        return new TaskTrackerInfo[0];
    }

    @Override
    public TaskTrackerInfo[] getBlacklistedTrackers() {
        return new TaskTrackerInfo[0];
    }

    @Override
    public AccessControlList getQueueAdmins(String queue) {
        return new AccessControlList(" ");
    }

    @Override
    public QueueInfo[] getQueues() {
        return new QueueInfo[0];
    }

    @Override
    public QueueInfo[] getRootQueues() {
        return getQueues();
    }

    @Override
    public QueueInfo[] getChildQueues(String queue) {
        return getQueues();
    }

    @Override
    public @Nullable QueueInfo getQueue(String queue) {
        return null;
    }

    @Override
    public QueueAclsInfo[] getQueueAclsForCurrentUser() {
        return new QueueAclsInfo[0];
    }

    @Override
    public @Nullable Token<DelegationTokenIdentifier> getDelegationToken(Text renewer) {
        return null;
    }

    @Override
    public long renewDelegationToken(Token<DelegationTokenIdentifier> token) {
        return 0;
    }

    @Override
    public void cancelDelegationToken(Token<DelegationTokenIdentifier> token) {}
}

package io.millrace.hadoop.driver;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.jspecify.annotations.Nullable;

/**
 * The service through which Hadoop finds an engine. While a {@link Program} runs it answers for every framework, since
 * drivers and site files name YARN or the local runner outright. Millrace's jar comes first, so it is asked first.
 */
public final class FlinkProvider extends ClientProtocolProvider {
    private static volatile @Nullable ClientProtocol served;

    static Closeable serve(ClientProtocol protocol) {
        served = protocol;
        return () -> served = null;
    }

    @Override
    public @Nullable ClientProtocol create(Configuration configuration) throws IOException {
        if (served != null) {
            RemoteResources.cacheInPlace(configuration);
        }
        return served;
    }

    @Override
    public @Nullable ClientProtocol create(InetSocketAddress jobTracker, Configuration configuration)
            throws IOException {
        return create(configuration);
    }

    @Override
    public void close(ClientProtocol protocol) {}
}

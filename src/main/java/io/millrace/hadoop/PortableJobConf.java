package io.millrace.hadoop;

import java.util.Map;
import org.apache.hadoop.fs.CommonConfigurationKeys;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.mapred.JobConf;

/** A configuration in which every one of Hadoop's codecs works without Hadoop's native library. */
public final class PortableJobConf extends JobConf {
    /** It holds these settings, and none from Hadoop's files. */
    public PortableJobConf(Map<String, String> settings, ClassLoader classes) {
        super(false);
        setClassLoader(classes);
        settings.forEach(this::set);
        if (!ZStandardCodec.isNativeCodeLoaded()) {
            // Of two codecs for one suffix, the later wins.
            String codecs = CommonConfigurationKeys.IO_COMPRESSION_CODECS_KEY;
            set(codecs, get(codecs, "") + "," + ZstdCodec.class.getName());
        }
    }

    public PortableJobConf(JobConf original, ClassLoader classes) {
        super(original);
        setClassLoader(classes);
    }

    @Override
    public Class<?> getClassByNameOrNull(String name) {
        boolean lacking = name.equals(ZStandardCodec.class.getName()) && !ZStandardCodec.isNativeCodeLoaded();
        return lacking ? ZstdCodec.class : super.getClassByNameOrNull(name);
    }
}

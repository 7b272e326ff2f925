package io.millrace.cli;

import io.millrace.core.MillraceException;
import io.millrace.format.Column;
import io.millrace.format.Condition;
import io.millrace.format.Delimiter;
import io.millrace.format.Dialect;
import io.millrace.job.Dedup;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.runtime.util.EnvironmentInformation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The list of commands. */
@Command(
        name = "millrace",
        header = {
            "The classic MapReduce jobs on Apache Flink, over files or a growing directory.",
            "",
            "  millrace wordcount --letters -i --top 10 --chart books/",
            "  millrace stats -g city -a count,mean:amount sales.csv",
            "  millrace join -k id customers.csv orders/ -o joined.csv",
            "  millrace count --watch --format log -k status logs/",
            "",
            "'millrace COMMAND --help' shows a command's examples and options.",
            ""
        },
        optionListHeading = "%nOptions:%n",
        commandListHeading = "%nCommands:%n",
        mixinStandardHelpOptions = true,
        versionProvider = Commands.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        scope = ScopeType.INHERIT)
final class Commands implements Runnable {
    private static final int NARROWEST_HELP = 80;
    private static final int WIDEST_HELP = 120;
    private static final int LONGEST_OPTION = 24;
    private static final Map<String, Class<?>> ALL = new LinkedHashMap<>();

    static {
        ALL.put("wordcount", WordCountCommand.class);
        ALL.put("count", CountCommand.class);
        ALL.put("stats", StatsCommand.class);
        ALL.put("avg", AverageCommand.class);
        ALL.put("top", TopCommand.class);
        ALL.put("max", RankingCommand.Max.class);
        ALL.put("min", RankingCommand.Min.class);
        ALL.put("nearest", NearestCommand.class);
        ALL.put("maxtemp", MaxTemperatureCommand.class);
        ALL.put("filter", FilterCommand.class);
        ALL.put("sort", SortCommand.class);
        ALL.put("dedup", DedupCommand.class);
        ALL.put("join", JoinCommand.class);
        ALL.put("selfjoin", SelfJoinCommand.class);
        ALL.put(HadoopCommand.NAME, HadoopCommand.class);
        ALL.put("completion", CompletionCommand.class);
    }

    final Console console;

    private Commands(Console console) {
        this.console = console;
    }

    /** Reading a command's annotations takes time, so a call that names one gets that one alone. */
    static CommandLine forCall(Console console, String... arguments) {
        CommandLine root = new CommandLine(new Commands(console));
        boolean named = arguments.length > 0 && ALL.containsKey(arguments[0]);
        for (String name : named ? List.of(arguments[0]) : ALL.keySet()) {
            root.addSubcommand(name, ALL.get(name));
        }
        if (!named) {
            root.addSubcommand(new CommandLine.HelpCommand());
        }
        return root.registerConverter(Column.class, converter(Column::parse))
                .registerConverter(Charset.class, converter(Arguments::charset))
                .registerConverter(Columns.class, converter(text -> new Columns(Column.parseList(text))))
                .registerConverter(Condition.class, converter(Condition::parse))
                .registerConverter(Delimiter.class, converter(Delimiter::parse))
                .registerConverter(Dialect.Fixed.class, converter(Dialect.Fixed::parse))
                .registerConverter(Dedup.Keep.class, converter(Dedup.Keep::parse))
                .registerConverter(MemorySize.class, converter(MemorySize::parse))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(console.terminal().outStyle()))
                .setUsageHelpWidth(
                        Math.max(NARROWEST_HELP, Math.min(console.terminal().columns(), WIDEST_HELP)))
                .setUsageHelpLongOptionsMaxWidth(LONGEST_OPTION)
                .setExpandAtFiles(false)
                .setAllowOptionsAsOptionParameters(true);
    }

    private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (MillraceException | IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        };
    }

    @Override
    public void run() {
        throw MillraceException.wrongCall("name a command (" + String.join(", ", ALL.keySet()) + "), or see --help");
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            // Only a jar has a version.
            String version =
                    Objects.requireNonNullElse(Commands.class.getPackage().getImplementationVersion(), "(unpackaged)");
            return new String[] {
                "millrace " + version, "Flink " + EnvironmentInformation.getVersion() + ", Java " + Runtime.version()
            };
        }
    }
}

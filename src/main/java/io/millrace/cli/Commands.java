package io.millrace.cli;

import io.millrace.core.MillraceException;
import io.millrace.format.Column;
import io.millrace.format.Condition;
import io.millrace.format.Delimiter;
import io.millrace.format.Dialect;
import io.millrace.job.Dedup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.flink.configuration.MemorySize;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The list of commands. */
@Command(
        name = "millrace",
        description = "The classic MapReduce jobs on Apache Flink, over files or a growing directory.",
        mixinStandardHelpOptions = true,
        versionProvider = Commands.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        scope = ScopeType.INHERIT)
final class Commands implements Runnable {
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
        return root.registerConverter(Column.class, converter(Column::parse))
                .registerConverter(Columns.class, converter(text -> new Columns(Column.parseList(text))))
                .registerConverter(Condition.class, converter(Condition::parse))
                .registerConverter(Delimiter.class, converter(Delimiter::parse))
                .registerConverter(Dialect.Fixed.class, converter(Dialect.Fixed::parse))
                .registerConverter(Dedup.Keep.class, converter(Dedup.Keep::parse))
                .registerConverter(MemorySize.class, converter(MemorySize::parse))
                .setCaseInsensitiveEnumValuesAllowed(true)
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

    /** One line, with a suggestion if the user mistyped a name. */
    static MillraceException explain(CommandLine.ParameterException e) {
        List<String> suggestions =
                e instanceof CommandLine.UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String advice = suggestions.isEmpty()
                ? "see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'"
                : "did you mean " + String.join(" or ", suggestions) + "?";
        return MillraceException.wrongCall(e.getMessage() + "; " + advice);
    }

    @Override
    public void run() {
        throw MillraceException.wrongCall("name a command (" + String.join(", ", ALL.keySet()) + "), or see --help");
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"millrace " + Commands.class.getPackage().getImplementationVersion()};
        }
    }
}

package io.millrace.bench;

import io.millrace.bench.Dataset.Rows;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;

/** The shape of every generated input. */
final class Datasets {
    static final int CUSTOMER_COUNT = 2_000_000;

    private static final String LATIN = "abcdefghijklmnopqrstuvwxyz";
    private static final Vocabulary ENGLISH = new Vocabulary(1_000_000, LATIN);
    private static final Vocabulary WORLD = new Vocabulary(1_000_000, "aeéñøßαβγλπбгджя日本語文字한글");
    private static final Vocabulary CAPITALS = new Vocabulary(1_000_000, LATIN + "AEIOTSéÉ");
    private static final Vocabulary KEYS = new Vocabulary(10_000, LATIN);
    private static final Vocabulary CITIES = new Vocabulary(413, LATIN);
    private static final Vocabulary KINDS = new Vocabulary(10, LATIN);

    static final Dataset WORDS = new Dataset("words.txt", prose(ENGLISH, " "));
    static final Dataset WORLD_WORDS = new Dataset("world.txt", prose(WORLD, " "));
    static final Dataset SENTENCES = new Dataset("sentences.txt", prose(CAPITALS, "     ,.-"));

    static final Dataset PAIRS = pairs("pairs.csv", (text, random) -> text.add(KEYS.uniform(random)));
    static final Dataset FEW_KEYS = pairs("few-keys.csv", (text, random) -> text.add(KINDS.uniform(random)));
    static final Dataset LONG_KEYS = pairs(
            "long-keys.csv",
            (text, random) -> text.add("https://shop.example.com/catalogue/departments/household/items/")
                    .add(KEYS.uniform(random)));
    static final Dataset CRLF = pairsThen("crlf.csv", (text, random, row) -> text.add('\r'));
    static final Dataset SPOILED =
            pairsThen("spoiled.csv", (text, random, row) -> text.add(row % 100 == 99 ? "?" : ""));
    static final Dataset DOUBLES = new Dataset(
            "doubles.csv",
            (text, random, row) ->
                    text.add(KEYS.uniform(random)).add(',').add(Double.toString(random.nextDouble() / 100)));
    static final Dataset HUNDRED_COLUMNS = pairsThen("columns.csv", numbers(98));
    static final Dataset QUOTED = new Dataset(
            "quoted.csv",
            (text, random, row) -> text.add('"')
                    .add(KEYS.uniform(random))
                    .add("\",\"")
                    .decimal(cents(random), 2)
                    .add('"'));

    static final Dataset STATIONS = new Dataset(
            "stations.txt",
            (text, random, row) -> text.add(CITIES.uniform(random)).add(';').decimal(random.nextInt(-999, 1000), 1));
    static final Dataset INTEGERS = new Dataset(
            "integers.txt", (text, random, row) -> text.integer(random.nextLong(-999_999_999_999L, 999_999_999_999L)));
    static final Dataset POINTS = new Dataset(
            "points.csv",
            (text, random, row) -> text.decimal(random.nextInt(-999_999, 999_999), 3)
                    .add(',')
                    .decimal(random.nextInt(-999_999, 999_999), 3));
    static final Dataset SALES = new Dataset("sales.csv", Datasets::sale);
    static final Dataset WEATHER = new Dataset("weather.txt", Datasets::observation);
    static final Dataset ACCESS_LOG = new Dataset("access.log", Datasets::request);

    static final Dataset LINES = new Dataset("lines.txt", (text, random, row) -> text.token(row, 99));

    /** Every second line repeats one from anywhere above it. */
    static final Dataset REPEATS = new Dataset(
            "repeats.txt",
            (text, random, row) -> text.token(row % 2 == 0 ? row / 2 : random.nextLong(row / 2 + 1), 99));

    /** Each child has one parent, from anywhere above it. */
    static final Dataset FAMILY = new Dataset(
            "family.tsv",
            (text, random, row) ->
                    text.token(random.nextLong(row + 1), 12).add('\t').token(row + 1, 12));

    static final Dataset CUSTOMERS = new Dataset(
            "customers.csv",
            (text, random, row) -> text.integer(identifier(row))
                    .add(',')
                    .token(row, 14)
                    .add(',')
                    .add(CITIES.uniform(random)));
    static final Dataset ORDERS =
            new Dataset("orders.csv", (text, random, row) -> order(text, random, row, CUSTOMER_COUNT));

    /** Orders whose customers grow in number with them, so that neither side of a join is small. */
    static final Dataset SPREAD_ORDERS =
            new Dataset("spread-orders.csv", (text, random, row) -> order(text, random, row, row + 1));

    private Datasets() {}

    /** One key a line, all different until there have been {@code count} of them. */
    static Dataset keys(int count) {
        return new Dataset(count + "-keys.txt", (text, random, row) -> text.token(row % count, 11));
    }

    private static Rows prose(Vocabulary vocabulary, String separators) {
        return (text, random, row) -> {
            for (int count = random.nextInt(4, 20); count > 0; count--) {
                text.add(vocabulary.zipf(random)).add(separators.charAt(random.nextInt(separators.length())));
            }
            text.add(vocabulary.zipf(random));
        };
    }

    private static Dataset pairs(String name, BiConsumer<Text, SplittableRandom> key) {
        return new Dataset(name, (text, random, row) -> {
            key.accept(text, random);
            text.add(',').decimal(cents(random), 2);
        });
    }

    private static Dataset pairsThen(String name, Rows rest) {
        return new Dataset(name, (text, random, row) -> {
            PAIRS.rows().write(text, random, row);
            rest.write(text, random, row);
        });
    }

    private static Rows numbers(int columns) {
        return (text, random, row) -> {
            for (int column = 0; column < columns; column++) {
                text.add(',').integer(random.nextInt(100_000));
            }
        };
    }

    /** Quotes stand where RFC 4180 needs them, so every writer gives a row back as it was. */
    private static void sale(Text text, SplittableRandom random, long row) {
        if (row == 0) {
            text.add("id,day,customer,city,product,kind,quantity,amount,discount,note\n");
        }
        text.integer(row).add(",2024-").digits(random.nextInt(1, 13), 2);
        text.add('-').digits(random.nextInt(1, 29), 2);
        text.add(",\"")
                .add(KEYS.uniform(random))
                .add(", ")
                .add(CITIES.uniform(random))
                .add("\",");
        text.add(CITIES.uniform(random)).add(',').add(KEYS.uniform(random)).add(',');
        text.add(KINDS.uniform(random)).add(',').integer(random.nextInt(1, 101)).add(',');
        text.decimal(cents(random), 2).add(',').decimal(random.nextInt(50), 2);
        text.add(",\"marked \"\"").add(KEYS.uniform(random)).add("\"\",");
        text.add(random.nextInt(100) == 0 ? '\n' : ' ')
                .add(KEYS.uniform(random))
                .add('"');
    }

    /** An NCDC record, with some readings missing and some of poor quality. */
    private static void observation(Text text, SplittableRandom random, long row) {
        text.add("0029").digits(random.nextInt(1_000_000), 6).add("99999");
        text.integer(random.nextInt(1901, 2025));
        text.add("010106004+64333+023450FM-12+000599999V0202701N015919999999N0000001N9");
        long tenths = random.nextInt(50) == 0 ? 9999 : Math.round(random.nextGaussian(100, 90));
        text.add(tenths < 0 ? '-' : '+').digits(Math.abs(tenths), 4);
        text.add("1111111104592367".charAt(random.nextInt(16)));
        text.add("+99999102001ADDGF108991999999999999999999");
    }

    private static void request(Text text, SplittableRandom random, long row) {
        text.add("10.0.").integer(random.nextInt(256)).add('.').integer(random.nextInt(256));
        text.add(" - - [17/May/2015:").digits(row / 3600 % 24, 2).add(':').digits(row / 60 % 60, 2);
        text.add(':').digits(row % 60, 2).add(" +0000] \"GET /").add(KEYS.zipf(random));
        text.add(".html HTTP/1.1\" ")
                .integer(random.nextInt(20) == 0 ? 404 : 200)
                .add(' ');
        text.integer(random.nextInt(100_000)).add(" \"https://example.com/").add(KEYS.zipf(random));
        text.add("\" \"Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0\"");
    }

    private static void order(Text text, SplittableRandom random, long row, long customers) {
        text.integer(identifier(random.nextLong(customers))).add(',').integer(identifier(row));
        text.add(',').decimal(cents(random), 2).add(',').add(KEYS.uniform(random));
    }

    /** Unique, shuffled, and nine digits wide, so that a peer may sort them as numbers. */
    private static long identifier(long row) {
        return 100_000_000 + row * 387_420_491 % 900_000_000;
    }

    private static int cents(SplittableRandom random) {
        return random.nextInt(100_000);
    }
}

package io.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Delimiters, quoting, headers and conditions, as a user meets them. */
class ColumnsTest {
    private static final String LOG = """
            10.0.0.1 - ann lee [17/May/2015:10:05:03 +0000] "GET /a b HTTP/1.1" 200 - "-" "x (A; B)"
            ::1 - - [02/Dec/2016:23:00:00 -0700] "-" 408 7 "-" "y (C; D)"
            """;

    @AutoClose
    private final Folder folder = new Folder();

    @Test
    void theVoteIgnoresWhatIsQuotedBetweenBlanks() {
        assertThat(Call.of("count", "-k", 1).reading(LOG).output()).isEqualTo("10.0.0.1\t1\n::1\t1\n");
    }

    @Test
    void aSpaceAfterEveryDelimiterBelongsToIt() {
        assertThat(Call.of("count", "-k", 2)
                        .reading("a, b, c\nd, \"e, f\", g\n")
                        .output())
                .isEqualTo("b, 1\n\"e, f\", 1\n");
    }

    @Test
    void commasThatMayGroupDigitsAreNotGuessedAt() {
        String text = "1,200\n3,400\n";

        assertThat(Call.of("count", "-k", 1).reading(text).failure()).contains("-t");
        assertThat(Call.of("count", "-k", 1, folder.write("a.csv", text)).output())
                .isEqualTo("1,1\n3,1\n");
    }

    @Test
    void aSingleWordHeaderMeansOneColumn() {
        assertThat(Call.of("count", "-k", "city").reading("city\nNew York\n").output())
                .isEqualTo("city\tcount\nNew York\t1\n");
    }

    @Test
    void quotesAreTextBetweenTabsUnlessAskedFor() {
        String text = "a\t\"b\nc\td\"\n";

        assertThat(Call.of("count", "-k", 1).reading(text).output()).isEqualTo("a\t1\nc\t1\n");
        assertThat(Call.of("count", "-k", 1, "-t", "tab", "--quotes")
                        .reading(text)
                        .output())
                .isEqualTo("a\t1\n");
    }

    @Test
    void aQuoteThatNeverClosesStopsTheJobWhateverTheOptions() {
        assertThat(Call.of("count", "-k", 1, "--skip-bad")
                        .reading("a,b\nc,\"d\ne,f\n")
                        .failure())
                .contains("standard input:2:", "--no-quotes");
    }

    @Test
    void anUnsplitRowIsALineOutsideCsvFilesEvenUnderAHeader() {
        String text = "saying\n\"To be\nor not\"\nalas\n";

        assertThat(Call.of("sort", "-H").reading(text).output()).isEqualTo("saying\n\"To be\nalas\nor not\"\n");
        assertThat(Call.of("sort", "-H", folder.write("a.csv", text)).output()).isEqualTo(text);
    }

    @Test
    void aQuotedNumberIsReadWhateverRowsAreNearIt() {
        Path file = folder.write("a.csv", "\"5\"\n6\n7,8\n");

        assertThat(Call.of("top", "-t", ",", "--skip-bad", file).output()).isEqualTo("6\n\"5\"\n");
    }

    @Test
    void aTitleIsSkippedWithANote() {
        Call.Ending ending = Call.of("stats", "-a", "sum:Amount")
                .reading("Sales, 2024\n\nid; amount \n1;2\n2;3\n")
                .run();

        assertThat(ending.out()).endsWith("\n5\n");
        assertThat(ending.err()).contains("skipped 2 lines");
    }

    @Test
    void aHeaderOfOneFieldIsNotTakenForATitle() {
        String text = "amount\n5,6\n1,5\n3,4\n";

        assertThat(Call.of("sort", "-H").reading(text).output()).isEqualTo("amount\n1,5\n3,4\n5,6\n");
        assertThat(Call.of("stats", "-H", "-a", "sum:1").reading(text).failure())
                .contains(":2:", "header has 1");
        assertThat(Call.of("stats", "-a", "sum:amount").reading(text).failure()).contains(":2:", "header has 1");
        assertThat(Call.of("stats", "-a", "sum:sales")
                        .reading("Sales\nday,sales\n1,5\n2,6\n")
                        .output())
                .isEqualTo("sum_sales\n11\n");
    }

    @Test
    void aNameInQuotesIsNeverANumber() {
        assertThat(Call.of("sort", "-k", "\"1\":n").reading("2,1\n5,10\n6,9\n").output())
                .isEqualTo("2,1\n6,9\n5,10\n");
    }

    @Test
    void anUnknownOrAmbiguousNameListsTheRealOnes() {
        String text = "id,Name,NAME\n1,a,b\n";

        assertThat(Call.of("count", "-k", "age").reading(text).refusal()).contains("id, Name, NAME");
        assertThat(Call.of("count", "-k", "name").reading(text).refusal()).contains("ambiguous", "id, Name, NAME");
    }

    @Test
    void filesAreMatchedByNameAndRewrittenLikeTheFirst() {
        folder.write("in/a.csv", "id,name\n1,ann\n");
        folder.write("in/b.csv", "Name;ID\nbo;2\n");
        folder.write("in/c.csv", "id\n3\n");
        folder.write("in/d.tsv", "id\tname\n4\tlee, di\n");

        assertThat(Call.of("sort", "-H", folder.path("in")).output())
                .isEqualTo("id,name\n1,ann\n2,bo\n3,\n4,\"lee, di\"\n");
    }

    @Test
    void aLaterFilesExtraColumnMattersOnlyWhereWholeRowsAreWritten() {
        folder.write("in/a.csv", "id,name\n1,ann\n");
        folder.write("in/b.csv", "town,id,name\nOslo,2,bo\n");
        Path input = folder.path("in");

        assertThat(Call.of("sort", "-k", "id", input).failure()).contains("b.csv", "town");
        assertThat(Call.of("count", "-k", "name", input).output()).isEqualTo("name,count\nann,1\nbo,1\n");
        assertThat(Call.of("filter", "-F", "Oslo", "--select", "name", input).output())
                .isEqualTo("name\nbo\n");
    }

    @Test
    void aNameOnOneSideOfAJoinImpliesAHeaderOnBoth() {
        Path left = folder.write("left.csv", "name,id\nann,1\n");
        Path right = folder.write("right.csv", "code,town\n1,Oslo\n");

        assertThat(Call.of("join", "--type", "full", "-1", "id", "-2", 1, left, right)
                        .output())
                .isEqualTo("id,name,town\n1,ann,Oslo\n");
    }

    @Test
    void aRowWiderThanThoseThatVotedIsBadUnlessTheDelimiterIsGiven() {
        String text = "a,1\nb,2,3\n,\n\nc,4\n";

        assertThat(Call.of("sort", "-k", 1).reading(text).failure()).contains("standard input:2:", "b,2,3", "-t");
        assertThat(Call.of("sort", "-k", 1, "-t", ",").reading(text).output()).isEqualTo("a,1\nb,2,3\nc,4\n");
    }

    @Test
    void fixedColumnsCountCharacters() {
        assertThat(Call.of("avg", "--fixed", "1-4,5-")
                        .reading("Åsa  12\nÅsa 101\n")
                        .output())
                .isEqualTo("Åsa\t56.5\n");
        assertThat(Call.of("maxtemp").reading("0029029070999991901\n").failure())
                .contains("too short", "88-92");
    }

    @Test
    void anAccessLogHasNamedColumns() {
        Call call = Call.of("count", "--format", "log", "-k", "user,path,bytes,agent,hour", "-T", "|");

        assertThat(call.reading(LOG).output()).isEqualTo("""
                user|path|bytes|agent|hour|count
                -||7|y (C; D)|2016-12-02T23|1
                ann lee|/a b|-|x (A; B)|2015-05-17T10|1
                """);
    }

    @Test
    void anOrderingComparesNumbersOnlyIfItsValueIsOne() {
        String text = "a,10\nb,9\nc,NA\n";

        assertThat(Call.of("filter", "--where", "2 > 9").reading(text).output()).isEqualTo("a,10\n");
        assertThat(Call.of("filter", "--where", "2 > 9x").reading(text).output())
                .isEqualTo("c,NA\n");
        assertThat(Call.of("filter", "--where", "2 = 9.0").reading(text).output())
                .isEmpty();
    }

    @Test
    void ignoringCaseNeverLosesAnExactMatch() {
        assertThat(Call.of("filter", "-i", "-F", "ΟΔΟΣ")
                        .reading("ΟΔΟΣΑ\nοδος\nοδο\n")
                        .output())
                .isEqualTo("ΟΔΟΣΑ\nοδος\n");
    }
}

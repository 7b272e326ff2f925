package io.millrace;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the arrows between packages to the direction that docs/architecture.md draws. */
class ArchitectureTest {
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            Map.entry("core", List.of()),
            Map.entry("format", List.of("core")),
            Map.entry("storage", List.of("core")),
            Map.entry("runtime", List.of("core")),
            Map.entry("source", List.of("core", "format", "storage")),
            Map.entry("sink", List.of("core", "format", "storage")),
            Map.entry("pipeline", List.of("core", "format", "storage", "source", "sink")),
            Map.entry("job", List.of("core", "format", "pipeline")),
            Map.entry("run", List.of("core", "format", "storage", "source", "sink", "pipeline", "runtime")),
            Map.entry("hadoop", List.of("core", "format", "storage", "source", "sink", "pipeline", "runtime")),
            Map.entry(
                    "cli",
                    List.of(
                            "core",
                            "format",
                            "storage",
                            "source",
                            "sink",
                            "pipeline",
                            "runtime",
                            "job",
                            "run",
                            "hadoop")));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.millrace");

    @Test
    void everyClassIsInAKnownPackage() {
        classes()
                .should()
                .resideInAnyPackage(patterns(MAY_USE.keySet().stream()))
                .check(PRODUCT);
    }

    @Test
    void packagesUseOnlyThoseBelowThem() {
        MAY_USE.forEach((name, allowed) -> {
            Stream<String> others =
                    MAY_USE.keySet().stream().filter(other -> !other.equals(name) && !allowed.contains(other));
            noClasses()
                    .that()
                    .resideInAnyPackage(patterns(Stream.of(name)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(patterns(others))
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        });
    }

    @Test
    void coreAndFormatUseNoFlink() {
        keep("org.apache.flink..", "runtime", "storage", "source", "sink", "pipeline", "run", "hadoop", "cli");
    }

    @Test
    void onlyTheHadoopPackageAndRemoteStorageUseHadoop() {
        keep("org.apache.hadoop..", "hadoop", "storage");
    }

    @Test
    void onlyTheCommandLineUsesPicocli() {
        keep("picocli..", "cli");
    }

    /** Keeps a library inside the packages named. */
    private static void keep(String library, String... users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(patterns(Stream.of(users)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    private static String[] patterns(Stream<String> names) {
        return names.map(name -> "io.millrace." + name + "..").toArray(String[]::new);
    }
}

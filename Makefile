# make run            count the words of a sample
# make build          build target/millrace/
# make dist           the same, and pack it as a versioned archive
# make install        install under PREFIX
# make test           check format and code, and run the quick tests
# make test-all       the same, with the slow tests; `make test-slow` runs those alone
# make format         format the code
# make bench          time Millrace beside its peers; ARGS go to the benchmark
# make cluster-start  start a session cluster on this machine; `make cluster-stop` ends it

PREFIX ?= /usr/local
MVN ?= mvn --batch-mode --no-transfer-progress
JAVA := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java
VERSION := $(shell sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)

LAUNCHER := target/millrace/bin/millrace
BUILT := target/millrace.built
INSTALLED := $(DESTDIR)$(PREFIX)/lib/millrace
DUCKDB := target/tools/duckdb
SEAWEEDFS := target/tools/seaweedfs

# Prepares the quick start of the installation in directory $(1).
class-archive = cd "$(1)" && libexec/class-archive make "$$(pwd -P)" "$$(command -v "$(JAVA)")"

.PHONY: run build dist install test test-slow test-all format bench cluster-start cluster-stop clean
.NOTPARALLEL:

run: build
	$(LAUNCHER) wordcount datasets/wordcount/input

build: $(BUILT)

$(BUILT): pom.xml $(shell find src/main src/dist) $(wildcard *.md docs/*)
	rm -rf target/millrace
	$(MVN) --quiet -Dquick -Dmaven.test.skip -Pdist package
	$(call class-archive,target/millrace)
	touch $@

dist: target/millrace-$(VERSION).tar.gz

# The class-data archive fits only the place where it was made. Jars hardly compress further.
target/millrace-$(VERSION).tar.gz: $(BUILT)
	tar -cf $(basename $@) -C target --exclude '*.jsa' millrace
	gzip -1f $(basename $@)

install: build
	rm -rf "$(INSTALLED)"
	mkdir -p "$(INSTALLED)" "$(DESTDIR)$(PREFIX)/bin"
	cp -R target/millrace/. "$(INSTALLED)"
	rm -f "$(INSTALLED)"/lib/*.jsa
	ln -sf ../lib/millrace/bin/millrace "$(DESTDIR)$(PREFIX)/bin/millrace"
	$(if $(DESTDIR),,$(call class-archive,$(INSTALLED)))

# Classes left by a quick build have not been through Error Prone, and Maven would keep them.
test: build
	rm -rf target/classes target/test-classes
	$(MVN) test

# The tests of S3 start SeaweedFS themselves.
test-slow: build $(if $(shell command -v weed),,$(SEAWEEDFS))
	PATH="$$PATH:$(CURDIR)/$(SEAWEEDFS)/bin" $(MVN) -Dgroups=slow -DexcludedGroups= test

test-all: test test-slow

format:
	$(MVN) --quiet spotless:apply

bench: build $(if $(shell command -v duckdb),,$(DUCKDB))
	$(MVN) --quiet -Dquick test-compile dependency:build-classpath -Dmdep.outputFile=target/bench.classpath
	PATH="$$PATH:$(CURDIR)/$(DUCKDB)/bin" "$(JAVA)" -cp "target/test-classes:target/classes:$$(cat target/bench.classpath)" \
		io.millrace.bench.Bench $(LAUNCHER) $(ARGS)

$(DUCKDB):
	micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --channel conda-forge duckdb-cli

$(SEAWEEDFS):
	micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --channel conda-forge seaweedfs

cluster-start: build
	src/cluster/cluster start

cluster-stop:
	src/cluster/cluster stop

clean: cluster-stop
	rm -rf target

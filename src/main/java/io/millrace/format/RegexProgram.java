package io.millrace.format;

import com.google.re2j.Pattern;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;

/**
 * The nondeterministic automaton that RE2/J compiles an expression to. RE2/J keeps it to itself, so it is read by
 * reflection; a test compares what {@link Regex} makes of it with RE2/J's own answers.
 */
final class RegexProgram {
    /** Stands for the character before the text, and for the one after it. */
    static final int EDGE = -1;

    // RE2/J's operation codes. Those after the last consume a character.
    private static final int BRANCH = 1;
    private static final int BRANCH_TO_MATCH = 2;
    private static final int ASSERT = 4;
    private static final int FAIL = 5;
    private static final int MATCH = 6;
    private static final int NO_OPERATION = 7;

    // The bits of an assertion.
    private static final int LINE_START = 1;
    private static final int LINE_END = 2;
    private static final int TEXT_START = 4;
    private static final int TEXT_END = 8;
    private static final int WORD_BOUNDARY = 16;
    private static final int NO_WORD_BOUNDARY = 32;

    private final Instruction[] instructions;
    private final int start;
    private final boolean anchored;
    private final Method matchesCharacter;

    /** The argument is a branch's other way, or an assertion's bits. */
    private record Instruction(int operation, int next, int argument, Object original) {}

    RegexProgram(Pattern pattern) {
        try {
            Object engine = read(pattern, "re2");
            Object program = read(engine, "prog");
            Object[] originals = (Object[]) read(program, "inst");
            instructions = new Instruction[(int) read(program, "instSize")];
            for (int index = 0; index < instructions.length; index++) {
                Object original = originals[index];
                instructions[index] = new Instruction(
                        (int) read(original, "op"), (int) read(original, "out"), (int) read(original, "arg"), original);
            }
            start = (int) read(program, "start");
            anchored = ((int) read(engine, "cond") & TEXT_START) != 0;
            matchesCharacter = originals[0].getClass().getDeclaredMethod("matchRune", int.class);
            matchesCharacter.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw unknownVersion(e);
        }
    }

    /** Whether a match can start only where the text does. */
    boolean isAnchored() {
        return anchored;
    }

    /** One character for all that assertions cannot tell apart. */
    static int representative(int character) {
        if (character == EDGE || character == '\n') {
            return character;
        }
        return isWordCharacter(character) ? 'a' : ' ';
    }

    /**
     * Steps the live threads, and a new one from the start, over a character.
     *
     * @return the threads that live on, or nothing if one has matched before the character
     */
    Optional<BitSet> step(BitSet threads, int previous, int character) {
        int truths = truthsBetween(previous, character);
        BitSet visited = new BitSet();
        BitSet survivors = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(threads.stream().boxed().toList());
        pending.add(start);
        while (!pending.isEmpty()) {
            int place = pending.remove();
            if (visited.get(place)) {
                continue;
            }
            visited.set(place);
            Instruction instruction = instructions[place];
            int operation = instruction.operation;
            if (operation == MATCH) {
                return Optional.empty();
            }
            if (operation > NO_OPERATION) {
                survivors.set(instruction.next, survivors.get(instruction.next) || consumes(instruction, character));
            } else if (operation != FAIL && (operation != ASSERT || (instruction.argument & ~truths) == 0)) {
                pending.add(instruction.next);
                if (operation == BRANCH || operation == BRANCH_TO_MATCH) {
                    pending.add(instruction.argument);
                }
            }
        }
        return Optional.of(survivors);
    }

    private boolean consumes(Instruction instruction, int character) {
        try {
            return character != EDGE && (boolean) matchesCharacter.invoke(instruction.original, character);
        } catch (ReflectiveOperationException e) {
            throw unknownVersion(e);
        }
    }

    private static int truthsBetween(int before, int after) {
        return (before == EDGE ? TEXT_START | LINE_START : before == '\n' ? LINE_START : 0)
                | (after == EDGE ? TEXT_END | LINE_END : after == '\n' ? LINE_END : 0)
                | (isWordCharacter(before) == isWordCharacter(after) ? NO_WORD_BOUNDARY : WORD_BOUNDARY);
    }

    private static boolean isWordCharacter(int character) {
        return character == '_' || (character >= 0 && character < 0x80 && Character.isLetterOrDigit(character));
    }

    private static Object read(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    private static LinkageError unknownVersion(ReflectiveOperationException cause) {
        return new LinkageError("this version of RE2/J compiles expressions in an unknown way", cause);
    }
}

package io.millrace.core;

import java.util.Arrays;

/**
 * Gives each distinct key a dense number, from 0, so that whatever is kept per key lives in plain arrays.
 *
 * <p>A key's <i>signature</i> is two words. For a key of up to 15 bytes they are the bytes themselves and the length,
 * so comparing signatures decides. For a longer key they are its hash and a mark, and the bytes are compared too. The
 * open-addressed slots hold only numbers; signatures stand in order of first sight, which keeps the frequent keys
 * together in the cache.
 */
public final class KeyTable {
    public static final int ABSENT = -1;

    private static final int LONGEST_INLINE = 15;
    private static final long LONG_KEY = -1;
    private static final int INITIAL_KEYS = 256;

    /** Up to here the slots stay in the cache, so emptier ones cost nothing and save collisions. */
    private static final int SPARSE_SLOTS = 1 << 18;

    private static final long[] FIRST_MASKS = new long[LONGEST_INLINE + 1];
    private static final long[] SECOND_MASKS = new long[LONGEST_INLINE + 1];

    static {
        for (int length = 0; length <= LONGEST_INLINE; length++) {
            FIRST_MASKS[length] = Bytes.firstBytes(Math.min(length, Long.BYTES));
            SECOND_MASKS[length] = Bytes.firstBytes(Math.max(0, length - Long.BYTES));
        }
    }

    private final Hashing hashing = Hashing.random();
    private final ByteBuilder keyBytes = new ByteBuilder();
    private final Slice view = new Slice();

    // A slot holds a key's number plus one. Place 0 of the two arrays below belongs to the empty slot.
    private int[] slots = new int[INITIAL_KEYS];
    private long[] signatures = new long[2 * INITIAL_KEYS];
    private int[] keyEnds = new int[INITIAL_KEYS];
    private int size;

    // The batch in hand.
    private final long[] firsts = new long[Slices.CAPACITY];
    private final long[] seconds = new long[Slices.CAPACITY];
    private final long[] candidates = new long[Slices.CAPACITY];
    private final int[] hashes = new int[Slices.CAPACITY];
    private final long[] wrong = new long[Slices.CAPACITY / Long.SIZE];

    @SuppressWarnings("unused") // Keeps the JIT compiler from dropping the loads.
    private long touched;

    public KeyTable() {
        // No key has this signature, so an empty slot matches nothing.
        signatures[1] = Long.MIN_VALUE;
    }

    public int size() {
        return size;
    }

    /** The bytes that the present keys take, spare capacity aside. */
    public long footprint() {
        return keyBytes.length() + (long) size * (2 * Long.BYTES + 4 * Integer.BYTES);
    }

    /** Valid until the next call. */
    public Slice key(int number) {
        return view.set(keyBytes.bytes(), keyEnds[number], keyEnds[number + 1]);
    }

    /** Forgets every key, and shrinks the slots to what that many keys needed. */
    public void clear() {
        int wanted = slotsFor(size);
        if (wanted < slots.length) {
            slots = new int[wanted];
        } else {
            Arrays.fill(slots, 0);
        }
        keyBytes.clear();
        size = 0;
    }

    /** Finds each key's number, adding the keys that are new. */
    public void add(Slices keys, int[] numbers) {
        reserve(size + keys.size());
        lookUp(keys, numbers, true);
    }

    /** Finds each key's number, or {@link #ABSENT}. */
    public void find(Slices keys, int[] numbers) {
        lookUp(keys, numbers, false);
    }

    private void lookUp(Slices keys, int[] numbers, boolean adding) {
        boolean anyLong = sign(keys);
        guess(keys.size(), numbers);
        if (slots.length > SPARSE_SLOTS) {
            fetchSecondSlots(keys.size());
        }
        for (int first = 0; first < keys.size(); first += Long.SIZE) {
            for (long marks = wrong[first / Long.SIZE]; marks != 0; marks &= marks - 1) {
                int index = first + Long.numberOfTrailingZeros(marks);
                numbers[index] = probe(keys, index, adding);
            }
        }
        if (anyLong) {
            confirmLongKeys(keys, numbers, adding);
        }
    }

    private boolean sign(Slices keys) {
        byte[] bytes = keys.bytes();
        boolean anyLong = false;
        for (int index = 0; index < keys.size(); index++) {
            int start = keys.starts[index];
            int length = keys.ends[index] - start;
            long first;
            long second;
            if (length <= LONGEST_INLINE) {
                first = Bytes.word(bytes, start) & FIRST_MASKS[length];
                second = (Bytes.word(bytes, start + Long.BYTES) & SECOND_MASKS[length]) | ((long) length << 56);
            } else {
                first = hashing.of(bytes, start, start + length);
                second = LONG_KEY;
                anyLong = true;
            }
            firsts[index] = first;
            seconds[index] = second;
            hashes[index] = (int) hashing.of(first, second);
        }
        return anyLong;
    }

    /**
     * Takes the occupant of each key's first slot for the key, and marks those for which that is wrong. No branch and no
     * store's address depends on what these loops load, so their cache misses overlap.
     */
    private void guess(int count, int[] numbers) {
        int mask = slots.length - 1;
        for (int index = 0; index < count; index++) {
            numbers[index] = slots[hashes[index] & mask] - 1;
        }
        for (int index = 0; index < count; index++) {
            candidates[index] = signatures[2 * numbers[index] + 2];
        }
        for (int first = 0; first < count; first += Long.SIZE) {
            long marks = 0;
            for (int index = first; index < Math.min(count, first + Long.SIZE); index++) {
                int place = 2 * numbers[index] + 2;
                long difference = (candidates[index] ^ firsts[index]) | (signatures[place + 1] ^ seconds[index]);
                marks |= ((difference | -difference) >>> 63) << index;
            }
            wrong[first / Long.SIZE] = marks;
        }
    }

    /** Most wrong guesses belong to the second slot. Touching its occupants in one loop overlaps those misses too. */
    private void fetchSecondSlots(int count) {
        long sum = 0;
        for (int first = 0; first < count; first += Long.SIZE) {
            for (long marks = wrong[first / Long.SIZE]; marks != 0; marks &= marks - 1) {
                int slot = (hashes[first + Long.numberOfTrailingZeros(marks)] + 1) & (slots.length - 1);
                sum += signatures[2 * slots[slot]];
            }
        }
        touched = sum;
    }

    private void confirmLongKeys(Slices keys, int[] numbers, boolean adding) {
        if (slots.length > SPARSE_SLOTS) {
            fetchLongKeys(keys.size(), numbers);
        }
        for (int index = 0; index < keys.size(); index++) {
            if (seconds[index] == LONG_KEY && numbers[index] != ABSENT && !holds(numbers[index], keys, index)) {
                numbers[index] = probe(keys, index, adding);
            }
        }
    }

    private void fetchLongKeys(int count, int[] numbers) {
        for (int index = 0; index < count; index++) {
            // Any other key stands in for the first, which is in the cache.
            candidates[index] = keyEnds[seconds[index] == LONG_KEY ? Math.max(numbers[index], 0) : 0];
        }
        byte[] bytes = keyBytes.bytes();
        long sum = 0;
        for (int index = 0; index < count; index++) {
            sum += bytes[(int) candidates[index]] + bytes[(int) candidates[index] + LONGEST_INLINE];
        }
        touched = sum;
    }

    private int probe(Slices keys, int index, boolean adding) {
        int mask = slots.length - 1;
        for (int slot = hashes[index] & mask; ; slot = (slot + 1) & mask) {
            int occupant = slots[slot];
            if (occupant == 0) {
                return adding ? insert(slot, keys, index) : ABSENT;
            }
            if (signatures[2 * occupant] == firsts[index]
                    && signatures[2 * occupant + 1] == seconds[index]
                    && (seconds[index] != LONG_KEY || holds(occupant - 1, keys, index))) {
                return occupant - 1;
            }
        }
    }

    private boolean holds(int number, Slices keys, int index) {
        return Arrays.equals(
                keyBytes.bytes(),
                keyEnds[number],
                keyEnds[number + 1],
                keys.bytes(),
                keys.starts[index],
                keys.ends[index]);
    }

    private int insert(int slot, Slices keys, int index) {
        int occupant = ++size;
        slots[slot] = occupant;
        signatures[2 * occupant] = firsts[index];
        signatures[2 * occupant + 1] = seconds[index];
        keyEnds[occupant] = keyBytes.append(keys.bytes(), keys.starts[index], keys.ends[index])
                .end();
        return occupant - 1;
    }

    private void reserve(int keys) {
        if (keys >= keyEnds.length) {
            keyEnds = Arrays.copyOf(keyEnds, Math.max(keys + 1, 2 * keyEnds.length));
            signatures = Arrays.copyOf(signatures, 2 * keyEnds.length);
        }
        if (slotsFor(keys) > slots.length) {
            rehash(slotsFor(keys));
        }
    }

    private static int slotsFor(int keys) {
        int atMostHalfFull = Integer.highestOneBit(Math.max(keys, INITIAL_KEYS)) << 2;
        return Math.max(atMostHalfFull, Math.min(atMostHalfFull << 2, SPARSE_SLOTS));
    }

    private void rehash(int length) {
        slots = new int[length];
        for (int occupant = 1; occupant <= size; occupant++) {
            int slot = (int) hashing.of(signatures[2 * occupant], signatures[2 * occupant + 1]) & (length - 1);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (length - 1);
            }
            slots[slot] = occupant;
        }
    }
}

package org.example.library;

import java.util.Locale;

/** Stands for a library that only {@code -libjars} brings. */
public final class Shouter {
    private Shouter() {}

    public static String shout(String word) {
        return word.toUpperCase(Locale.ROOT) + "!";
    }
}

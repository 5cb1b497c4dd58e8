package org.tutti.campaign;

/** Why a task is asked. Stored bookmarks hold the {@link #code}, so those never change. */
public enum TaskKind {
    WORK(0),
    /** Gold that looks like any other task. */
    AUDIT(1),
    /** Gold that shows its feedback. */
    TEACHING(2);

    private static final TaskKind[] BY_CODE = values();

    private final int code;

    TaskKind(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public static TaskKind ofCode(int code) {
        return BY_CODE[code];
    }
}

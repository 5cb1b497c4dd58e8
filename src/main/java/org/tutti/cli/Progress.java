package org.tutti.cli;

import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;

/** Says on standard error what a command is doing, once it has run for long enough that someone might wonder. */
final class Progress implements AutoCloseable {
    private static final long PAUSE_MILLIS = 3000;

    private final Timer timer = new Timer("Progress", true);
    private volatile Supplier<String> activity = () -> "Starting";

    Progress() {
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        System.err.println(activity.get() + "...");
                    }
                },
                PAUSE_MILLIS,
                PAUSE_MILLIS);
    }

    void now(Supplier<String> next) {
        activity = next;
    }

    @Override
    public void close() {
        timer.cancel();
    }
}

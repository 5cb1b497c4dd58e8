package org.tutti.insight;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.subscription.BackPressureStrategy;
import io.smallrye.mutiny.subscription.MultiEmitter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.tutti.platform.Broadcast;
import org.tutti.platform.Chores;

/**
 * Feeds this node's listeners. Redis says when a campaign has changed, and one read serves all its listeners. A slow
 * listener is owed only the latest state, so nothing queues up for it.
 */
@Singleton
class LiveMetrics {

    private static final Duration PAUSE = Duration.ofMillis(50);

    /** Covers for the messages that Redis loses, and picks up new items. */
    private static final Duration REREAD = Duration.ofSeconds(1);

    private final Metrics metrics;
    private final Map<Integer, Set<MultiEmitter<? super List<StepMetrics>>>> listeners = new ConcurrentHashMap<>();
    private final Set<Integer> stale = ConcurrentHashMap.newKeySet();

    LiveMetrics(Metrics metrics) {
        this.metrics = metrics;
    }

    void start(@Observes StartupEvent event, Broadcast broadcast, Chores chores) {
        broadcast.listen(Tallies.CHANGED, campaignId -> stale.add(Integer.valueOf(campaignId)));
        chores.repeat("Rereading metrics", REREAD, () -> stale.addAll(listeners.keySet()));
        chores.repeat("Streaming metrics", PAUSE, this::refresh);
    }

    void stop(@Observes ShutdownEvent event) {
        listeners.values().forEach(emitters -> emitters.forEach(MultiEmitter::complete));
    }

    /** The current metrics of each step, then those of a step whenever they change. */
    Multi<StepMetrics> of(int campaignId) {
        Map<String, StepMetrics> sent = new HashMap<>();
        return Multi.createFrom()
                .<List<StepMetrics>>emitter(emitter -> add(campaignId, emitter), BackPressureStrategy.LATEST)
                .onItem()
                .transformToIterable(steps -> steps)
                .filter(step -> !step.equals(sent.put(step.step(), step)));
    }

    private void add(int campaignId, MultiEmitter<? super List<StepMetrics>> emitter) {
        listeners.compute(campaignId, (id, others) -> {
            Set<MultiEmitter<? super List<StepMetrics>>> emitters =
                    others == null ? ConcurrentHashMap.newKeySet() : others;
            emitters.add(emitter);
            return emitters;
        });
        emitter.onTermination(() -> listeners.computeIfPresent(campaignId, (id, emitters) -> {
            emitters.remove(emitter);
            return emitters.isEmpty() ? null : emitters;
        }));
        stale.add(campaignId);
    }

    private void refresh() {
        for (Integer campaignId : List.copyOf(stale)) {
            stale.remove(campaignId);
            Set<MultiEmitter<? super List<StepMetrics>>> emitters = listeners.get(campaignId);
            if (emitters != null) {
                List<StepMetrics> steps = metrics.stored(campaignId);
                emitters.forEach(emitter -> emitter.emit(steps));
            }
        }
    }
}

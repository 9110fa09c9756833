package org.overlook.bench.following;

import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.network.sim.Link;

/**
 * One flight on one link: the figures of a student who predicts the view, and of a baseline student
 * who draws each state as it arrives.
 */
public record FollowingComparison(
    TestFlight.Kind flight, Link link, FollowingStats predicted, FollowingStats asItCame) {}

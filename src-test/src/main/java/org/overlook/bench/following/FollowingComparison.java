package org.overlook.bench.following;

import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.network.sim.Link;

/** One flight on one link: Overlook's student, beside one who draws each state as it came. */
public record FollowingComparison(
    TestFlight.Kind flight, Link link, FollowingStats predicted, FollowingStats asItCame) {}

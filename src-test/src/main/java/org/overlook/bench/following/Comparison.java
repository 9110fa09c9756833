package org.overlook.bench.following;

import org.overlook.core.world.flight.TestFlight;
import org.overlook.lab.measure.Figures;
import org.overlook.network.sim.Link;

/** One flight on one link: Overlook's student, beside one who draws each state as it came. */
public record Comparison(TestFlight.Kind flight, Link link, Figures predicted, Figures asItCame) {}

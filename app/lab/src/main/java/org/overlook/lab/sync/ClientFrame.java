package org.overlook.lab.sync;

import org.overlook.core.world.flight.View;

/**
 * What a client draws in one frame, and what became of its queue.
 *
 * @param waiting packets still queued behind the one that is drawn
 * @param dropped packets discarded, undrawn, since the frame before
 * @param resynced whether there was a resync since the frame before, even one that dropped nothing.
 *     Where there is no such command, each arrival is one.
 */
public record ClientFrame(View view, int waiting, int dropped, boolean resynced) {}

package org.overlook.network.session;

import org.overlook.network.replica.Replicas;

/**
 * A student as master of objects. The id lasts as long as their seat, through reconnections, and is
 * never given to another.
 */
public record StudentObjects(int id, String name, Replicas objects) {}

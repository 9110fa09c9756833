package org.overlook.network.session;

import org.overlook.network.replica.Replicas;

/**
 * The replicas of the objects that one student is master of. The id lasts through reconnections,
 * and is never given to another.
 */
public record StudentObjects(int id, String name, Replicas objects) {}

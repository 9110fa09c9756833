/**
 * Who is in the class, what each is called, and whom the instructor has muted. {@link
 * MembersService} keeps the list on the host, and {@link MembersClient} copies it to each station.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.network.members;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

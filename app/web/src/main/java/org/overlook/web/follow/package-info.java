/** Tells a page who is working, and whether they follow or explore. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web.follow;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

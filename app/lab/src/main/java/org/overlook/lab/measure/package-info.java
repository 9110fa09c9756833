/** How closely one track follows another, and a test link for real sockets. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lab.measure;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** Keeps what Overlook writes from replacing a file that it should not. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.app.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

/** The benchmark of students who join from a browser. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.bench.web;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;

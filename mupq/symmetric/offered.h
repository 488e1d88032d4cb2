/* Marks a function that pqm4 offers to schemes. A folder that defines the same name keeps its own,
 * so none of these may call another: the folder's could have a context of another shape. */
#ifndef OFFERED_H
#define OFFERED_H

#define OFFERED __attribute__((weak))

#endif

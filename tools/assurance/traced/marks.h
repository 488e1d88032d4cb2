/* Takes the place of the marks in declassify.h. Every file of a traced program includes it first.
 */
#if !defined(MARKS_H) && !defined(__ASSEMBLER__)
#define MARKS_H

/* Records a value that becomes public or, in a replay, overwrites it with the recorded one. */
void traced_mark(const void *bytes, __SIZE_TYPE__ size);

#define PERK_MARK_VALUE(value) traced_mark(&(value), sizeof(value))
#define PERK_MARK_BYTES(bytes, size) traced_mark(bytes, size)

#endif

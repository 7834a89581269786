// Recursive and nested types, bit fields, variable-length arrays, labels and inlining.
#define LIMIT 16
#define TWICE(x) ((x) + (x))

enum colour { RED, GREEN = -4, BLUE = 1 << 20 };
typedef struct node node;
struct node {
  node *next;
  const char *name;
  union {
    long whole;
    double real;
  };
  unsigned marked : 1, depth : 7;
  enum colour colour;
  int (*compare)(const node *, const node *);
};

static node pool[LIMIT][2];
_Thread_local volatile int visits;
_Atomic unsigned long total;
const char *const greeting = "h\xc3\xa9llo";
extern void report(const char *format, ...);

static inline int weigh(const node *item) {
  int weight = TWICE(item->depth);
  return item->marked ? weight : -weight;
}

int sum(node *list) {
  int sum = 0;
  for (node *item = list; item; item = item->next) {
    if (item->colour == BLUE)
      goto done;
    sum += weigh(item);
    ++visits;
  }
done:
  report("%d", sum);
  return sum;
}

double mean(int count, const double *restrict values, double *restrict squares) {
  static int calls;
  double partial[count];
  for (int index = 0; index < count; ++index) {
    squares[index] = values[index] * values[index];
    partial[index] = values[index] + (index ? partial[index - 1] : 0);
  }
  total += ++calls;
  return partial[count - 1] / count;
}

node *take(int row, int column) {
  int slot = row * 2 + column;
  int unused = slot - row;
  node copy = pool[row][column];
  switch (copy.colour) {
  case RED:
    report(copy.name, &copy);
    break;
  case GREEN:
    return 0;
  default:
    copy.depth = weigh(&copy);
  }
  pool[row][column] = copy;
  return __builtin_expect(row > 3, 0) ? &pool[row][column] : copy.next;
}

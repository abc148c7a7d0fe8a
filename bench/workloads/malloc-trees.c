// Builds and drops binary trees of small nodes, each with a name of its own.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

struct node {
  struct node *left, *right;
  char* name;
};

static struct node* grow(int depth) {
  struct node* node = malloc(sizeof *node);
  if (!node) exit(1);
  node->name = malloc(4 + next_random() % 40);
  if (!node->name) exit(1);
  node->name[0] = (char)depth;
  node->left = depth ? grow(depth - 1) : NULL;
  node->right = depth ? grow(depth - 1) : NULL;
  return node;
}

static unsigned drop(struct node* node) {
  if (!node) return 0;
  const unsigned sum = node->name[0] + drop(node->left) + drop(node->right);
  free(node->name);
  free(node);
  return sum;
}

int main(void) {
  struct node* kept[8] = {0};
  unsigned sum = 0;
  for (int round = 0; round < 8000; round++) {
    struct node** tree = &kept[next_random() % 8];
    sum += drop(*tree);
    *tree = grow(4 + round % 10);
  }
  printf("%u\n", sum);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edmonds' blossom algorithm, in its primal-dual form for dense graphs.
 *
 * Each stage grows alternating trees from the unmatched vertices, along edges without slack, until
 * two trees meet and give an augmenting path. An odd cycle is shrunk to one node, a blossom. When
 * no tree can grow, the dual variables change by the most that keeps every slack non-negative.
 *
 * Nodes below n are vertices, and the others blossoms. Duals are doubled, so they stay whole. */

#include "boards-matching.h"

#define NONE BOARDS_UNMATCHED

typedef enum
{
  LABEL_FREE,  /* In no tree */
  LABEL_OUTER, /* At an even distance from its tree's root */
  LABEL_INNER,
} Label;

typedef struct
{
  int from, to; /* Vertices, or NONE */
} Edge;

typedef struct
{
  gint64 dual;
  int top;     /* The outermost blossom around it, or itself. NONE for an unused blossom. */
  int mate;    /* The vertex to which its base is matched */
  Label label; /* This and the next two are of outermost nodes. */
  int parent;  /* The outer vertex from which an inner node was reached */
  int nearest; /* The outer vertex from which an edge comes with the least slack */
  guint visit;

  /* Of a blossom */
  GArray *cycle; /* Its children in order, from the one with its base */
  int *holders;  /* For each vertex, the child that holds it, or NONE */
} Node;

typedef struct
{
  int n, n_nodes;
  const gint64 *weights;
  Node *nodes;
  Edge *edges;   /* Between each two nodes, the edge with the least slack */
  GArray *queue; /* The outer vertices whose edges are yet to be scanned */
  guint visit;
} Matching;

#define CHILD(node, index) g_array_index ((node)->cycle, int, index)

static Edge *
get_edge (const Matching *self, int from, int to)
{
  return &self->edges[from * 2 * self->n + to];
}

static gint64
get_slack (const Matching *self, int from, int to)
{
  const Edge *edge = get_edge (self, from, to);

  return self->nodes[edge->from].dual + self->nodes[edge->to].dual -
         2 * self->weights[edge->from * self->n + edge->to];
}

static int
get_top (const Matching *self, int node)
{
  return node == NONE ? NONE : self->nodes[node].top;
}

static gboolean
holds (const Matching *self, int node, int vertex)
{
  return node < self->n ? node == vertex : self->nodes[node].holders[vertex] != NONE;
}

static void
set_top (Matching *self, int node, int top)
{
  self->nodes[node].top = top;
  for (guint i = 0; node >= self->n && i < self->nodes[node].cycle->len; i++)
    set_top (self, CHILD (&self->nodes[node], i), top);
}

static void
enqueue (Matching *self, int node)
{
  if (node < self->n)
    g_array_append_val (self->queue, node);
  for (guint i = 0; node >= self->n && i < self->nodes[node].cycle->len; i++)
    enqueue (self, CHILD (&self->nodes[node], i));
}

static void
set_label (Matching *self, int node, Label label)
{
  self->nodes[node].label = label;
  self->nodes[node].nearest = NONE;
  if (label == LABEL_OUTER)
    enqueue (self, node);
}

static void
offer_nearest (Matching *self, int vertex, int node)
{
  int *nearest = &self->nodes[node].nearest;

  if (*nearest == NONE || get_slack (self, vertex, node) < get_slack (self, *nearest, node))
    *nearest = vertex;
}

static void
find_nearest (Matching *self, int node)
{
  self->nodes[node].nearest = NONE;
  for (int vertex = 0; vertex < self->n; vertex++)
    if (get_edge (self, vertex, node)->from != NONE && get_top (self, vertex) != node &&
        self->nodes[get_top (self, vertex)].label == LABEL_OUTER)
      offer_nearest (self, vertex, node);
}

static void
reverse (Node *blossom, guint first, guint end)
{
  for (; first + 1 < end; first++, end--)
    {
      int child = CHILD (blossom, first);

      CHILD (blossom, first) = CHILD (blossom, end - 1);
      CHILD (blossom, end - 1) = child;
    }
}

/* Directs the cycle so that the child with `vertex` has an even index, and returns that. */
static guint
orient_cycle (Node *blossom, int vertex)
{
  guint index = 0;

  while (CHILD (blossom, index) != blossom->holders[vertex])
    index++;
  if (index % 2 == 0)
    return index;

  reverse (blossom, 1, blossom->cycle->len);
  return blossom->cycle->len - index;
}

/* Matches `from` to `to`, but not the other way. A blossom's base moves to that edge. */
static void
match (Matching *self, int from, int to)
{
  Node *node = &self->nodes[from];
  Edge edge = *get_edge (self, from, to);
  guint base;

  node->mate = edge.to;
  if (from < self->n)
    return;

  base = orient_cycle (node, edge.from);
  for (guint i = 0; i < base; i++)
    match (self, CHILD (node, i), CHILD (node, i ^ 1));
  match (self, CHILD (node, base), to);

  /* Three reversals rotate the cycle. */
  reverse (node, 0, base);
  reverse (node, base, node->cycle->len);
  reverse (node, 0, node->cycle->len);
}

/* The outer node two steps nearer to the root, or NONE for the root. */
static int
get_grandparent (const Matching *self, int outer)
{
  int inner = get_top (self, self->nodes[outer].mate);

  return inner == NONE ? NONE : get_top (self, self->nodes[inner].parent);
}

/* Matches `outer` to `partner`, and swaps matched and unmatched edges from there to the root. */
static void
augment (Matching *self, int outer, int partner)
{
  while (outer != NONE)
    {
      int inner = get_top (self, self->nodes[outer].mate);
      int next = get_grandparent (self, outer);

      match (self, outer, partner);
      if (inner != NONE)
        match (self, inner, next);
      outer = next;
      partner = inner;
    }
}

/* Returns NONE if they are in different trees. */
static int
find_common_ancestor (Matching *self, int a, int b)
{
  self->visit++;
  for (; a != NONE; a = get_grandparent (self, a))
    self->nodes[a].visit = self->visit;
  while (b != NONE && self->nodes[b].visit != self->visit)
    b = get_grandparent (self, b);

  return b;
}

static void
append_path (Matching *self, Node *blossom, int outer, int ancestor)
{
  for (; outer != ancestor; outer = get_grandparent (self, outer))
    {
      int inner = get_top (self, self->nodes[outer].mate);

      g_array_append_val (blossom->cycle, outer);
      g_array_append_val (blossom->cycle, inner);
      enqueue (self, inner);
    }
}

static void
inherit_edges (Matching *self, int blossom, int child)
{
  for (int other = 0; other < self->n_nodes; other++)
    if (get_top (self, other) != NONE && get_top (self, other) != blossom &&
        get_edge (self, child, other)->from != NONE &&
        (get_edge (self, blossom, other)->from == NONE ||
         get_slack (self, child, other) < get_slack (self, blossom, other)))
      {
        *get_edge (self, blossom, other) = *get_edge (self, child, other);
        *get_edge (self, other, blossom) = *get_edge (self, other, child);
      }
}

/* Makes a blossom of the cycle that an edge between `a` and `b` closes. */
static void
shrink (Matching *self, int a, int b, int ancestor)
{
  int id = self->n;
  Node *blossom;

  while (id < self->n_nodes && get_top (self, id) != NONE)
    id++;
  blossom = &self->nodes[id];
  if (id == self->n_nodes)
    {
      blossom->cycle = g_array_new (FALSE, FALSE, sizeof (int));
      blossom->holders = g_new (int, self->n);
      self->n_nodes++;
    }

  blossom->dual = 0;
  blossom->label = LABEL_OUTER;
  blossom->mate = self->nodes[ancestor].mate;
  g_array_set_size (blossom->cycle, 0);
  g_array_append_val (blossom->cycle, ancestor);
  append_path (self, blossom, a, ancestor);
  reverse (blossom, 1, blossom->cycle->len);
  append_path (self, blossom, b, ancestor);
  set_top (self, id, id);

  for (int other = 0; other < self->n_nodes; other++)
    *get_edge (self, id, other) = *get_edge (self, other, id) = (Edge){ NONE, NONE };
  for (int vertex = 0; vertex < self->n; vertex++)
    blossom->holders[vertex] = NONE;

  for (guint i = 0; i < blossom->cycle->len; i++)
    {
      inherit_edges (self, id, CHILD (blossom, i));
      for (int vertex = 0; vertex < self->n; vertex++)
        if (holds (self, CHILD (blossom, i), vertex))
          blossom->holders[vertex] = CHILD (blossom, i);
    }
  find_nearest (self, id);
}

/* Dissolves an inner blossom. The even path from its entry to its base stays in the tree. */
static void
expand (Matching *self, int id)
{
  Node *blossom = &self->nodes[id];
  guint entry = orient_cycle (blossom, get_edge (self, id, blossom->parent)->from);

  for (guint i = 0; i < blossom->cycle->len; i++)
    {
      int child = CHILD (blossom, i);

      set_top (self, child, child);
      set_label (self, child, i > entry ? LABEL_FREE : i % 2 == 0 ? LABEL_INNER : LABEL_OUTER);
      if (i <= entry && i % 2 == 0)
        self->nodes[child].parent =
            i == entry ? blossom->parent : get_edge (self, CHILD (blossom, i + 1), child)->from;
    }
  blossom->top = NONE;

  for (guint i = 0; i < blossom->cycle->len; i++)
    find_nearest (self, CHILD (blossom, i));
}

/* Follows an edge without slack from an outer vertex. Returns whether the matching grew. */
static gboolean
follow (Matching *self, Edge edge)
{
  int from = get_top (self, edge.from), to = get_top (self, edge.to);
  int ancestor;

  if (self->nodes[to].label == LABEL_FREE)
    {
      self->nodes[to].parent = edge.from;
      set_label (self, to, LABEL_INNER);
      set_label (self, get_top (self, self->nodes[to].mate), LABEL_OUTER);
    }
  if (self->nodes[to].label == LABEL_INNER)
    return FALSE;

  ancestor = find_common_ancestor (self, from, to);
  if (ancestor != NONE)
    {
      shrink (self, from, to, ancestor);
      return FALSE;
    }

  augment (self, from, to);
  augment (self, to, from);
  return TRUE;
}

/* Returns whether the matching grew. */
static gboolean
scan_queue (Matching *self)
{
  for (guint i = 0; i < self->queue->len; i++)
    {
      int from = g_array_index (self->queue, int, i);

      for (int to = 0; to < self->n; to++)
        {
          if (self->weights[from * self->n + to] == 0 ||
              self->nodes[from].top == self->nodes[to].top)
            continue;

          if (get_slack (self, from, to) > 0)
            offer_nearest (self, from, self->nodes[to].top);
          else if (follow (self, (Edge){ from, to }))
            return TRUE;
        }
    }

  g_array_set_size (self->queue, 0);
  return FALSE;
}

/* Returns FALSE if an outer vertex's dual would reach 0, which proves the matching the best. */
static gboolean
change_duals (Matching *self)
{
  gint64 step = G_MAXINT64;

  for (int id = 0; id < self->n_nodes; id++)
    {
      const Node *node = &self->nodes[id];

      if (node->top == id && node->label == LABEL_INNER && id >= self->n)
        step = MIN (step, node->dual / 2);
      else if (node->top == id && node->label != LABEL_INNER && node->nearest != NONE)
        step =
            MIN (step, get_slack (self, node->nearest, id) / (node->label == LABEL_FREE ? 1 : 2));
    }

  for (int id = 0; id < self->n; id++)
    if (self->nodes[get_top (self, id)].label == LABEL_OUTER && self->nodes[id].dual <= step)
      return FALSE;

  for (int id = 0; id < self->n_nodes; id++)
    if (id < self->n || get_top (self, id) == id)
      {
        Label label = self->nodes[get_top (self, id)].label;
        gint64 change = label == LABEL_OUTER ? -step : label == LABEL_INNER ? step : 0;

        self->nodes[id].dual += id < self->n ? change : -2 * change;
      }

  return TRUE;
}

/* Returns whether the matching grew. */
static gboolean
run_stage (Matching *self)
{
  g_array_set_size (self->queue, 0);
  for (int id = 0; id < self->n_nodes; id++)
    if (get_top (self, id) == id)
      set_label (self, id, self->nodes[id].mate == NONE ? LABEL_OUTER : LABEL_FREE);
  if (self->queue->len == 0)
    return FALSE;

  while (!scan_queue (self))
    {
      if (!change_duals (self))
        return FALSE;

      for (int id = 0; id < self->n_nodes; id++)
        {
          int nearest = self->nodes[id].nearest;

          if (get_top (self, id) == id && nearest != NONE && get_top (self, nearest) != id &&
              get_slack (self, nearest, id) == 0 && follow (self, *get_edge (self, nearest, id)))
            return TRUE;
        }

      for (int id = self->n; id < self->n_nodes; id++)
        if (get_top (self, id) == id && self->nodes[id].label == LABEL_INNER &&
            self->nodes[id].dual == 0)
          expand (self, id);
    }

  return TRUE;
}

guint
boards_matching_find (guint n, const gint64 *weights, int *mates)
{
  Node *nodes = g_new0 (Node, (gsize) 2 * n);
  Edge *edges = g_new0 (Edge, (gsize) 4 * n * n);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));
  Matching self = { (int) n, (int) n, weights, nodes, edges, queue };
  gint64 heaviest = 0;
  guint n_pairs = 0;

  for (int from = 0; from < self.n; from++)
    for (int to = 0; to < self.n; to++)
      {
        gint64 weight = weights[from * self.n + to];

        *get_edge (&self, from, to) = weight > 0 ? (Edge){ from, to } : (Edge){ NONE, NONE };
        heaviest = MAX (heaviest, weight);
      }
  g_assert (heaviest <= BOARDS_MAX_EDGE_WEIGHT);

  for (int id = 0; id < self.n; id++)
    nodes[id] = (Node){ .dual = heaviest, .top = id, .mate = NONE };

  while (run_stage (&self))
    n_pairs++;

  for (int id = 0; id < self.n; id++)
    mates[id] = nodes[id].mate;
  for (int id = self.n; id < self.n_nodes; id++)
    {
      g_array_unref (nodes[id].cycle);
      g_free (nodes[id].holders);
    }
  g_free (nodes);
  g_free (edges);

  return n_pairs;
}

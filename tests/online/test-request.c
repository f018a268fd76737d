/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-request.h"
#include "helpers.h"

static gboolean
read_request (BoardsRequest *request, const char *text, GError **error)
{
  g_autoptr (JsonObject) message = boards_json_read (text, strlen (text), error);

  return message != NULL && boards_request_read (request, message, error);
}

static void
test_round_trip (void)
{
  static const char *const texts[] = {
    "{'type':'hello','version':1,'name':'Zoë'}",
    ("{'type':'hello','version':1,'name':'Anna','token':'" TOKEN "'}"),
    "{'type':'ping'}",
    "{'type':'lobby'}",
    "{'type':'leave'}",
    "{'type':'quick','game':'italian'}",
    "{'type':'quick','game':'italian','clock':{'seconds':86400,'increment':600}}",
    "{'type':'invite','game':'queen-knight','clock':{'seconds':0,'increment':0}}",
    "{'type':'join','code':'BCD234'}",
    "{'type':'watch','room':'0123456789abcdef'}",
    "{'type':'move','match':3,'round':1,'ply':24,'move':'27x20x11'}",
    "{'type':'resign','match':2147483647,'round':0}",
    "{'type':'offer-draw','match':0,'round':0}",
    "{'type':'accept-draw','match':0,'round':0}",
    "{'type':'decline-draw','match':0,'round':0}",
    "{'type':'ready','match':0,'round':1}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = json_text (texts[i]);
      g_autofree char *written = NULL;
      BoardsRequest request;

      g_assert_true (read_request (&request, text, NULL));
      written = boards_request_write (&request);
      g_assert_cmpstr (written, ==, text);
    }
}

static void
test_members (void)
{
  g_autofree char *text = json_text ("{'move':'22\\u002d18','later':[{}],'ply':4,'name':'Anna','"
                                     "round':1,'match':2,'type':'move'}");
  BoardsRequest request;

  g_assert_true (read_request (&request, text, NULL));
  g_assert_cmpint (request.kind, ==, BOARDS_REQUEST_MOVE);
  g_assert_cmpuint (request.match, ==, 2);
  g_assert_cmpuint (request.round, ==, 1);
  g_assert_cmpuint (request.ply, ==, 4);
  g_assert_cmpstr (request.move, ==, "22-18");
  g_assert_cmpstr (request.name, ==, "");
}

static void
test_wrong_members (void)
{
  static const char *const cases[][2] = {
    { "type", "{}" },
    { "type", "{'type':'Ping'}" },
    { "token", "{'type':'hello','version':1,'name':'A','token':null}" },
    { "game", "{'type':'quick'}" },
    { "clock", "{'type':'quick','game':'italian','clock':300}" },
    { "seconds", "{'type':'quick','game':'italian','clock':{'seconds':86401,'increment':0}}" },
    { "seconds", "{'type':'quick','game':'queen-knight','clock':{'seconds':1,'increment':0}}" },
    { "increment", "{'type':'quick','game':'italian','clock':{'seconds':0,'increment':1}}" },
    { "increment", "{'type':'quick','game':'italian','clock':{'seconds':1,'increment':601}}" },
    { "room", "{'type':'join'}" },
    { "match", "{'type':'resign','match':-1,'round':0}" },
    { "match", "{'type':'resign','match':0.5,'round':0}" },
    { "match", "{'type':'resign','match':'0','round':0}" },
    { "match", "{'type':'resign','match':4294967296,'round':0}" },
    { "match", "{'type':'resign','match':18446744073709551616,'round':0}" },
    { "round", "{'type':'ready','match':0}" },
    { "ply", "{'type':'move','match':0,'round':0,'move':'22-18'}" },
    { "move", "{'type':'move','match':0,'round':0,'ply':0,'move':'" TOKEN "'}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = json_text (cases[i][1]);
      g_autofree char *expected =
          g_strdup_printf ("The member “%s” is missing or has a wrong value.", cases[i][0]);
      g_autoptr (GError) error = NULL;
      BoardsRequest request;

      g_test_message ("%s", text);
      g_assert_false (read_request (&request, text, &error));
      g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE);
      g_assert_cmpstr (error->message, ==, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/request/round-trip", test_round_trip);
  g_test_add_func ("/request/members", test_members);
  g_test_add_func ("/request/wrong-members", test_wrong_members);

  return g_test_run ();
}

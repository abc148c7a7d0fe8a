// Drops balls on a pyramid of boxes.
#include <box2d/box2d.h>

#include <cstdio>

namespace {

b2Body* add_body(b2World& world, const b2Shape& shape, b2Vec2 position) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.position = position;
  b2Body* body = world.CreateBody(&definition);
  body->CreateFixture(&shape, 5);
  return body;
}

}  // namespace

int main() {
  constexpr int kRows = 30;
  b2World world({0, -10});
  world.SetAllowSleeping(false);
  b2EdgeShape floor;
  floor.SetTwoSided({-1000, 0}, {1000, 0});
  add_body(world, floor, {0, 0})->SetType(b2_staticBody);

  b2PolygonShape box;
  box.SetAsBox(0.5F, 0.5F);
  for (int row = 0; row < kRows; row++) {
    for (int column = row; column < kRows; column++) {
      add_body(world, box, {1.125F * (column - row / 2.F), 0.75F + 1.25F * row});
    }
  }
  b2CircleShape ball;
  ball.m_radius = 0.4F;
  for (int step = 0; step < 600; step++) {
    if (step % 4 == 0) add_body(world, ball, {0.25F * (step % 131), 45});
    world.Step(1 / 60.F, 8, 3);
  }
  // Only what does not depend on the last bit of a sine.
  int above_floor = 0;
  for (b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
    above_floor += body->GetPosition().y > 0;
  }
  std::printf("%d of %d\n", above_floor, world.GetBodyCount());
}

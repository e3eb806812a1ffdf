#include <emscripten/bind.h>

#include "wasm/2d/operands.hpp"

/// Making and editing tilemaps. JavaScript has checked the sizes and the cells. An id crosses as a signed integer.
namespace hitmask::bindings {
namespace {

/// Returns the handle, and replies with the address of the ids, which JavaScript writes before finishTilemap().
int startTilemap(int columns, int rows, double tileWidth, double tileHeight, bool takesShapes) {
  OwnedTilemap owned;
  owned.map.reset(new (memory::allocate(sizeof(Tilemap)))
                      Tilemap({columns, rows}, {tileWidth, tileHeight}, takesShapes));
  reply(address(owned.map->ids.data()));
  return store::add(store::tilemaps, std::move(owned));
}

/// Gives an id the first operand as its shape.
int defineTile(int handle, int id) {
  store::tilemapOf(handle).define(id, operand(0));
  return code(Status::ok);
}

int finishTilemap(int handle) {
  store::tilemapOf(handle).finish();
  return code(Status::ok);
}

int setTile(int handle, int cell, int id) {
  store::tilemapOf(handle).set(cell, id);
  return code(Status::ok);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tilemaps) {
  using emscripten::function;
  function("startTilemap", &startTilemap);
  function("defineTile", &defineTile);
  function("finishTilemap", &finishTilemap);
  function("setTile", &setTile);
}

}  // namespace hitmask::bindings

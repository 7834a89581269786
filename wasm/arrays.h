#pragma once

#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

/// Makes a vector cross as a plain JavaScript array, which can be posted from a worker and needs no
/// `delete()`. Each vector type must also be given its TypeScript name with `register_type`.
template <typename Element> struct emscripten::internal::BindingType<std::vector<Element>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<Element> &elements, rvp::default_tag policy) {
    val array = val::array();
    for (const Element &element : elements)
      array.call<void>("push", element);
    return BindingType<val>::toWireType(std::move(array), policy);
  }

  static std::vector<Element> fromWireType(WireType array) {
    return vecFromJSArray<Element>(BindingType<val>::fromWireType(array));
  }
};

// Classes, templates, namespaces, lambdas and exceptions, with no header.
namespace geometry {
inline namespace v1 {
enum class Unit : unsigned char { Metre, Foot };

template <typename T, int N = 2> struct Vector {
  T parts[N];
  static constexpr int kSize = N;
  static constexpr double kEpsilon = 1e-9;

  T dot(const Vector &other) const {
    T sum = T();
    for (int index = 0; index < N; ++index)
      sum += parts[index] * other.parts[index];
    return sum;
  }
};
} // namespace v1

struct Shape {
  virtual ~Shape() = default;
  [[nodiscard]] virtual double area() const = 0;
  Unit unit = Unit::Metre;
};
struct Named {
  const char *name = nullptr;
};
class Square final : public virtual Shape, private Named {
public:
  explicit Square(Vector<double> side) : side_(side) {}
  [[nodiscard]] double area() const override { return side_.dot(side_); }

private:
  Vector<double> side_;
};
} // namespace geometry

namespace flat = geometry;
using geometry::Shape;
using namespace geometry;

struct Failure {
  int code;
};
void check(double value);
int counter;

template <typename... Shapes> double sumOf(const Shapes &...shapes) {
  return (shapes.area() + ...);
}
template <int *Count, template <typename, int> class Holder> int tick() {
  return ++*Count + Holder<char, 3>::kSize;
}

double measure(double width, double (Shape::*method)() const) {
  const flat::Square square({{width, 2 * width}});
  const auto scaled = [&, factor = tick<&counter, Vector>()](const Shape &shape) {
    return factor * (shape.*method)();
  };
  try {
    check(scaled(square));
  } catch (const Failure &failure) {
    return failure.code;
  }
  return sumOf(square, square);
}

Shape *make(Vector<int, 3> &&sizes) {
  if (sizes.dot(sizes) == 0)
    throw Failure{1};
  return new Square({{1.0 * sizes.parts[0], 1.0 * sizes.parts[1]}});
}

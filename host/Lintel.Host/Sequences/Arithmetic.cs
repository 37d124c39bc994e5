using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>Works out the operators and functions that need no model. web/src/tools/sequence/functions.ts has their kinds.</summary>
internal static class Arithmetic
{
    /// <summary>Less than this is noise, as when a third is taken three times.</summary>
    private const double Noise = 1e-6;

    private const double Radian = 180 / Math.PI;
    private const int LongestList = 100_000;

    public static object Of(string function, Term[] terms) => (function, terms.Select(term => term.Value).ToArray()) switch
    {
        ("list", _) => Items.Of(terms),
        ("append", [Items one, Items other]) => one.Count + other.Count <= LongestList
            ? Items.Of(one.All.Concat(other.All))
            : throw new ToolException($"A list has more than {LongestList} items.", "Try smaller values."),
        ("join", _) => Texts.Joined(terms),
        ("not", [bool yes]) => !yes,
        ("==", [var one, var other]) => AreEqual(one, other),
        ("!=", [var one, var other]) => !AreEqual(one, other),
        ("min" or "max" or "sum" or "running", [Items list]) => OfList(function, [.. list.All.Select(term => term.As<Amount>())]),
        ("min" or "max", _) => OfList(function, [.. terms.Select(term => term.As<Amount>())]),
        ("offset", [Amount x, Amount y, Amount z]) => new Place(x.Number, y.Number, z.Number),
        (_, [Amount one]) => OfOne(function, one),
        (_, [Amount one, Amount other]) => OfTwo(function, one, other),
        (_, [Place, ..] values) => OfPlace(function, values),
        ("letterNumber", [string letters]) => new Amount(Texts.NumberOfLetters(letters)),
        ("lengths", [string text]) => Items.Of(TypedLengths.In(text)),
        ("number", [FieldValue { Kind: ValueKind.Number } value]) => new Amount(value.Number),
        ("number", [var text]) => new Amount(Typed.Number($"{text}")),
        _ => throw Unknown(function),
    };

    public static int Whole(Amount amount) =>
        Math.Abs(amount.Number - Math.Round(amount.Number)) < Noise && Math.Abs(amount.Number) <= int.MaxValue
            ? (int)Math.Round(amount.Number)
            : throw new ToolException($"It needs a whole number, and has {amount}.", "Try other values.");

    public static ArgumentException Unknown(string function) => new($"A formula cannot apply \"{function}\" to these values.");

    private static bool AreEqual(object one, object other) => (one, other) switch
    {
        (Amount a, Amount b) => Math.Abs(a.Number - b.Number) < Noise,
        (Place a, Place b) => a.Parts.Zip(b.Parts, AreEqual).All(same => same),
        _ => one.Equals(other),
    };

    private static object OfList(string function, List<Amount> amounts)
    {
        if (amounts.Count == 0) throw new ToolException("A formula needs a list that is not empty.", "Try other values.");
        var (numbers, total) = (amounts.Select(amount => amount.Number), 0.0);
        return function switch
        {
            "min" => amounts[0].With(numbers.Min()),
            "max" => amounts[0].With(numbers.Max()),
            "sum" => amounts[0].With(numbers.Sum()),
            _ => Items.Of(numbers.Prepend(0).Select(number => amounts[0].With(total += number))),
        };
    }

    private static object OfOne(string function, Amount one) => function switch
    {
        "negative" => one.With(-one.Number),
        "abs" => one.With(Math.Abs(one.Number)),
        "sqrt" => new Amount(Math.Sqrt(one.Number), one.Length / 2, one.Angle / 2),
        "round" or "floor" or "ceil" => OfTwo(function, one, one.With(1)),
        "sin" => new Amount(Math.Sin(one.Number / Radian)),
        "cos" => new Amount(Math.Cos(one.Number / Radian)),
        "tan" => new Amount(Math.Tan(one.Number / Radian)),
        "asin" => Degrees(Math.Asin(one.Number)),
        "acos" => Degrees(Math.Acos(one.Number)),
        "atan" => Degrees(Math.Atan(one.Number)),
        "letter" => Texts.Letters(Whole(one), Texts.Alphabet),
        "gridLetter" => Texts.Letters(Whole(one), Texts.GridAlphabet),
        _ => throw Unknown(function),
    };

    private static object OfTwo(string function, Amount one, Amount other)
    {
        var (a, b) = (one.Number, other.Number);
        var (step, slack) = (Math.Abs(b), Noise / 1000);
        return function switch
        {
            "+" => one.With(a + b),
            "-" => one.With(a - b),
            "*" => new Amount(a * b, one.Length + other.Length, one.Angle + other.Angle),
            "/" => new Amount(a / b, one.Length - other.Length, one.Angle - other.Angle),
            "%" => one.With(a - (b * Math.Floor((a / b) + slack))),
            "<" => a <= b - Noise,
            "<=" => a < b + Noise,
            ">" => a >= b + Noise,
            ">=" => a > b - Noise,
            "round" => one.With(Math.Sign(a) * Math.Floor((Math.Abs(a) / step) + 0.5 + slack) * step),
            "floor" => one.With(Math.Floor((a / step) + slack) * step),
            "ceil" => one.With(Math.Ceiling((a / step) - slack) * step),
            "atan2" => Degrees(Math.Atan2(a + 0.0, b + 0.0)),
            "point" => new Place(a, b),
            "polar" => Turned(new Place(a, 0), other),
            "pad" => Texts.Padded(Whole(one), Whole(other)),
            _ => throw Unknown(function),
        };
    }

    private static object OfPlace(string function, object[] values) => (function, values) switch
    {
        ("negative", [Place one]) => one.Times(-1),
        ("+", [Place one, Place other]) => one.Plus(other),
        ("-", [Place one, Place other]) => one.Plus(other.Times(-1)),
        ("*", [Place one, Amount factor]) => one.Times(factor.Number),
        ("/", [Place one, Amount divisor]) => one.Times(new Amount(1 / divisor.Number).Number),
        ("distance", [Place from, Place to]) => new Amount(Math.Sqrt(Math.Pow(to.X - from.X, 2) + Math.Pow(to.Y - from.Y, 2)), 1),
        ("direction", [Place from, Place to]) => Degrees(Math.Atan2(to.Y - from.Y + 0.0, to.X - from.X + 0.0)),
        ("rotate", [Place one, Amount angle]) => Turned(one, angle),
        ("rotate", [Place one, Amount angle, Place about]) => Turned(one.Plus(about.Times(-1)), angle).Plus(about),
        _ => throw Unknown(function),
    };

    private static Amount Degrees(double radians) => new(radians * Radian, 0, 1);

    private static Place Turned(Place point, Amount angle)
    {
        var (sin, cos) = (Math.Sin(angle.Number / Radian), Math.Cos(angle.Number / Radian));
        return new((point.X * cos) - (point.Y * sin), (point.X * sin) + (point.Y * cos));
    }
}

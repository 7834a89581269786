#pragma once

#include <array>

#include <llvm/CodeGen/ISDOpcodes.h>

struct Opcode {
  unsigned number;
  const char *name;
};

namespace ISD = llvm::ISD;

/// The first few are the common ones.
inline constexpr auto kBinary = std::to_array<Opcode>({
    {ISD::ADD, "add"},
    {ISD::SUB, "sub"},
    {ISD::MUL, "mul"},
    {ISD::AND, "and"},
    {ISD::OR, "or"},
    {ISD::XOR, "xor"},
    {ISD::SHL, "shl"},
    {ISD::SRL, "srl"},
    {ISD::SRA, "sra"},
    {ISD::ROTL, "rotl"},
    {ISD::ROTR, "rotr"},
    {ISD::UDIV, "udiv"},
    {ISD::SDIV, "sdiv"},
    {ISD::UREM, "urem"},
    {ISD::SREM, "srem"},
    {ISD::MULHU, "mulhu"},
    {ISD::MULHS, "mulhs"},
    {ISD::SMIN, "smin"},
    {ISD::SMAX, "smax"},
    {ISD::UMIN, "umin"},
    {ISD::UMAX, "umax"},
    {ISD::SADDSAT, "saddsat"},
    {ISD::UADDSAT, "uaddsat"},
    {ISD::SSUBSAT, "ssubsat"},
    {ISD::USUBSAT, "usubsat"},
    {ISD::SSHLSAT, "sshlsat"},
    {ISD::USHLSAT, "ushlsat"},
    {ISD::ABDS, "abds"},
    {ISD::ABDU, "abdu"},
    {ISD::AVGFLOORS, "avgfloors"},
    {ISD::AVGFLOORU, "avgflooru"},
    {ISD::AVGCEILS, "avgceils"},
    {ISD::AVGCEILU, "avgceilu"},
});

inline constexpr auto kUnary = std::to_array<Opcode>({
    {ISD::ABS, "abs"},
    {ISD::CTPOP, "ctpop"},
    {ISD::CTLZ, "ctlz"},
    {ISD::CTTZ, "cttz"},
    {ISD::CTLZ_ZERO_UNDEF, "ctlz_zero_undef"},
    {ISD::CTTZ_ZERO_UNDEF, "cttz_zero_undef"},
    {ISD::BITREVERSE, "bitreverse"},
    {ISD::BSWAP, "bswap"},
});

inline constexpr auto kExtensions = std::to_array<Opcode>({
    {ISD::ZERO_EXTEND, "zero_extend"},
    {ISD::SIGN_EXTEND, "sign_extend"},
    {ISD::ANY_EXTEND, "any_extend"},
});

/// Their second operand is a type.
inline constexpr auto kInRegister = std::to_array<Opcode>({
    {ISD::SIGN_EXTEND_INREG, "sign_extend_inreg"},
    {ISD::AssertSext, "AssertSext"},
    {ISD::AssertZext, "AssertZext"},
});

inline constexpr auto kFunnels = std::to_array<Opcode>({{ISD::FSHL, "fshl"}, {ISD::FSHR, "fshr"}});

inline constexpr Opcode kTruncate{ISD::TRUNCATE, "truncate"};
inline constexpr Opcode kFreeze{ISD::FREEZE, "freeze"};
inline constexpr Opcode kSetCC{ISD::SETCC, "setcc"};
inline constexpr Opcode kSelect{ISD::SELECT, "select"};
inline constexpr Opcode kTokenFactor{ISD::TokenFactor, "TokenFactor"};
inline constexpr Opcode kCopyFromReg{ISD::CopyFromReg, "CopyFromReg"};
inline constexpr Opcode kCopyToReg{ISD::CopyToReg, "CopyToReg"};

inline constexpr std::array kConditions{ISD::SETEQ,    ISD::SETNE,    ISD::SETLT,   ISD::SETLE,
                                        ISD::SETGT,    ISD::SETGE,    ISD::SETULT,  ISD::SETULE,
                                        ISD::SETUGT,   ISD::SETUGE,   ISD::SETTRUE, ISD::SETFALSE,
                                        ISD::SETTRUE2, ISD::SETFALSE2};

/// By bit. A dump does not show `unpredictable`.
inline constexpr std::array kFlagNames{
    " nuw",  " nsw",      " exact", " disjoint", " nneg",       " nnan", " ninf",     " nsz",
    " arcp", " contract", " afn",   " reassoc",  " nofpexcept", "",      " samesign", " inbounds"};

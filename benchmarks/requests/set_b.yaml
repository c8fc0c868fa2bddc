# Model-written and model-labelled, without sight of LARA's code or phrasing.
- say: "Morning! I'm putting together a problem sheet for the second years and the number I copied from last year's notes looks off. Could you optimise formaldehyde with B3LYP and tell me what dipole moment it ends up with?"
  expect: plan
  study: method(functional="B3LYP"); report(dipole(relax("formaldehyde")))
- say: "Referee 2 is back, naturally, and this time he doesn't believe our hydrogen bond is as strong as we claim. The geometry we used is in my dimer.xyz. Leave the coordinates alone and get me the binding energy between the two waters at PBE0 with D3, in kJ/mol please."
  expect: plan
  study:
    - method(functional="PBE0", dispersion="d3"); report(binding_energy(structure("my dimer.xyz"), relax=False), unit="kJ/mol")
    - method(functional="PBE0", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kJ/mol")
- say: "We had a long argument over lunch about whether LDA really overbinds as badly as everyone says. I have a coffee riding on it. Would you work out the lattice parameter of silicon once with LDA and once with PBE, on a 6x6x6 k mesh?"
  expect: plan
  study: method(functional=["LDA", "PBE"], kpoints=(6,6,6)); report(lattice_constant(crystal("Si")))
- say: "The FTIR downstairs has been out of action since March, and my student needs something to put next to her old gas-cell data. Can you simulate the infrared spectrum of formic acid for her? Peaks about 15 wavenumbers wide would match what she has."
  expect: plan
  study: report(ir_spectrum("formic acid", line_width=15))
- say: "I'm visiting the pilot plant on Thursday and would rather not look clueless in front of the engineers. They run the shift reaction, CO + H2O -> CO2 + H2, at 650 K. What's the free energy change at that temperature, in kJ/mol?"
  expect: plan
  study: report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=650), unit="kJ/mol")
- say: "Our positron annihilation collaborators finally sent their numbers over, and now they want theory to go with them. Take aluminium, make a 3x3x3 supercell, and calculate the formation energy of a single vacancy. They think in eV, so use that."
  expect: plan
  study: report(vacancy_energy(supercell(crystal("Al"), (3,3,3))), unit="eV")
- say: "I inherited this project from a postdoc who left for a bank and took all the knowledge with him. All I have is data/slab.xyz. Before I do anything clever with it, could you just relax it, keeping the bottom two layers frozen?"
  expect: plan
  study: report(relax(fix_atoms(structure("data/slab.xyz"), layers=2)))
- say: "For the outreach talk next week I want one pretty picture, nothing quantitative. People always like the orbital lobes. Could you dump the HOMO and the LUMO of pyridine as cube files so that I can render them in VMD tonight?"
  expect: plan
  study:
    - report(orbital_cube("pyridine", orbital=["HOMO", "LUMO"]))
    - report(orbital_cube(relax("pyridine"), orbital=["HOMO", "LUMO"]))
- say: "How much energy does it take to knock an electron out of ammonia, before the nuclei have had time to respond?"
  expect: plan
  study:
    - report(ionisation_energy("ammonia"))
    - report(ionisation_energy("ammonia", relax=False))
    - report(ionisation_energy(relax("ammonia")))
- say: "Would a chlorine atom hang on to an extra electron, and by how much?"
  expect: plan
  study: report(electron_affinity("Cl"))
- say: "How hard is it for phosphine to turn itself inside out like an umbrella?"
  expect: plan
  study: report(inversion_barrier("phosphine"))
- say: "Does CH2 prefer its two nonbonding electrons paired up or parallel?"
  expect: plan
  study:
    - report(spin_gap("CH2"))
    - report(spin_gap("CH2", multiplicities=(1,3)))
    - report(spin_gap("CH2", multiplicities=(3,1)))
    - report(spin_gap("CH2", relax=True))
    - report(spin_gap("CH2", multiplicities=(1,3), relax=True))
- say: "How strongly does diamond resist being squeezed equally from all sides?"
  expect: plan
  study:
    - report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))
    - report(equation_of_state(crystal("diamond")))
    - report(pick(equation_of_state(crystal("C")), "bulk modulus"))
    - report(equation_of_state(crystal("C")))
- say: "With no solvent around, which gives up its proton more readily, H2S or water?"
  expect: plan
  study:
    - report(gas_phase_acidity(["H2S", "water"]))
    - report(ranked(gas_phase_acidity(["H2S", "water"])))
    - report(lowest(gas_phase_acidity(["H2S", "water"])))
- say: "How easily is the electron cloud of argon distorted by a static electric field?"
  expect: plan
  study: report(polarizability("Ar"))
- say: "How much heat comes out when a mole of propane burns completely to CO2 and steam?"
  expect: plan
  study: report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))
- say: "H2S opt+freq, PBE0"
  expect: plan
  study:
    - method(functional="PBE0"); report(frequencies(relax("H2S")))
    - method(functional="PBE0"); report(frequencies("H2S"))
    - method(functional="PBE0"); report(relax("H2S")); report(frequencies(relax("H2S")))
- say: "SP water.xyz b3lyp h=0.3"
  expect: plan
  study:
    - method(functional="B3LYP", hgrid=0.3); report(energy(structure("water.xyz")))
    - method(functional="B3LYP", hgrid=0.3); report(single_point(structure("water.xyz")))
- say: "ZPVE CH4, kcal/mol"
  expect: plan
  study: report(zero_point_energy("CH4"), unit="kcal/mol")
- say: "Ge bands, LDA, 8x8x8 k"
  expect: plan
  study: method(functional="LDA", kpoints=(8,8,8)); report(band_structure(crystal("Ge")))
- say: "adiab. IP of NO, eV"
  expect: plan
  study: report(ionisation_energy("NO", relax=True), unit="eV")
- say: "Mulliken pops - formamide"
  expect: plan
  study:
    - report(atomic_charges("formamide"))
    - report(atomic_charges(relax("formamide")))
- say: "CO scan 1.05-1.25 Å, step 0.05, E vs r"
  expect: plan
  study: report(energy(set_distance("CO", [1.05, 1.10, 1.15, 1.20, 1.25])))
- say: "Cp(SO2) @ 300/500/800 K"
  expect: plan
  study: report(heat_capacity("SO2", temperature=[300, 500, 800]))
- say: ["What's the dipole moment of HCl with PBE?", "Hm, try a hybrid instead. PBE0."]
  expect: plan
  study:
    - method(functional="PBE0"); report(dipole("HCl"))
    - method(functional="PBE0"); report(dipole(relax("HCl")))
- say: ["Get me the atomization energy of ethylene.", "Can I have that in kJ/mol?"]
  expect: plan
  study: report(atomization_energy("ethylene"), unit="kJ/mol")
- say: ["Vibrational frequencies of water, please.", "Now swap both hydrogens for deuterium."]
  expect: plan
  study:
    - report(frequencies(set_isotope("water", "D", every=True)))
    - report(frequencies("D2O"))
- say: ["Band gap of silicon.", "Use a 6x6x6 mesh.", "And now the same thing for diamond rather than silicon."]
  expect: plan
  study:
    - method(kpoints=(6,6,6)); report(band_gap(crystal("diamond")))
    - method(kpoints=(6,6,6)); report(band_gap(crystal("C")))
- say: ["I need the entropy of N2O at 400 K.", "Sorry, misread my notes, it's 450."]
  expect: plan
  study: report(entropy("N2O", temperature=450))
- say: ["Binding energy of the methane dimer with BLYP.", "Oops, that's useless without dispersion. Switch D3 on."]
  expect: plan
  study: method(functional="BLYP", dispersion="d3"); report(binding_energy("methane dimer"))
- say: ["Proton affinity of ammonia?", "Put methylamine and pyridine in the table too."]
  expect: plan
  study: report(proton_affinity(["ammonia", "methylamine", "pyridine"]))
- say: ["Run MD on water.xyz at 300 K for 200 fs.", "Make it hotter, 600 K.", "And use half-femtosecond steps."]
  expect: plan
  study: report(molecular_dynamics(structure("water.xyz"), temperature=600, duration=200, timestep=0.5))
- say: "I need a gold-standard reference for the water dimer, so CCSD(T) interaction energy please."
  expect: ask
- say: "Where does azobenzene absorb in the UV-vis? First five excited states with oscillator strengths would do."
  expect: ask
- say: "Optimise the geometry in caffeine_start.xyz."
  expect: ask
- say: "Could you get the frequencies with PBE0?"
  expect: ask
- say: "Energy of neutral water as a doublet."
  expect: ask
- say: "13C shifts for toluene, relative to TMS"
  expect: ask
- say: "Dipole of methanol in the gas phase, no solvent whatsoever, and make sure the implicit water is on for that run."
  expect: ask
- say: "Tell me something about benzene."
  expect: ask
- say: "So the Kelvin probe has been drifting all week and I no longer trust our aluminium reference. It would help to have an independent number. Could you build a six-layer Al(111) slab and compute its work function with PBE?"
  expect: plan
  study:
    - method(functional="PBE"); report(work_function(surface(crystal("Al"), (1,1,1), layers=6)))
    - method(functional="PBE"); report(work_function(surface(crystal("Al"), (1,1,1), (1,1,6))))
- say: "I'm fitting torsion terms for a small force field, and the ones I borrowed from an old paper give nonsense for alcohols. As a first sanity check, what is the barrier to rotation about the C-O bond in methanol? kcal/mol, since that's what the parameter file uses."
  expect: plan
  study: report(rotation_barrier("methanol", elements="C-O"), unit="kcal/mol")
- say: "An astronomer friend keeps telling me that there is far more HNC in cold clouds than there has any right to be. I said it's probably just trapped kinetically, but I was bluffing. Can you find the minimum energy path from HNC to HCN, with seven images, and give me the barrier?"
  expect: plan
  study: report(neb("HNC", "HCN", images=7))
- say: "Last time I got burned by publishing numbers on a grid that was too coarse, and I'm not doing that again. Take the total energy of CO through grid spacings of 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where it stops changing to within 1 mHa."
  expect: plan
  study: report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- say: "The microwave people down the corridor see more lines for 1-propanol than they can assign, and they suspect several rotamers in the cell. Could you work out the conformers, their relative energies, and how populated each would be at 250 K?"
  expect: plan
  study: report(conformer_ranking("1-propanol", temperature=250))
- say: "Hope the conference went well! While you were away we started on the partitioning study, and I'm missing one entry in the table. How much is acetonitrile stabilised on going from vacuum into water? A continuum model is fine, and I'd like it in kcal/mol."
  expect: plan
  study:
    - report(solvation_energy("acetonitrile", solvent="water"), unit="kcal/mol")
    - method(solvent="water"); report(solvation_energy("acetonitrile"), unit="kcal/mol")
- say: "Our combustion mechanism turns out to be absurdly sensitive to peroxide decomposition, and the databases disagree with each other. I'd like our own value for the O-O bond dissociation enthalpy of hydrogen peroxide. Please use B3LYP, as we did for the rest of the paper."
  expect: plan
  study: method(functional="B3LYP"); report(bond_dissociation_enthalpy("hydrogen peroxide", elements="O-O"))
- say: "We've got anvil cell time in June and I want a rough idea of where the diffraction peaks will move to. Could you let the magnesium cell relax, both a and c, under 10 GPa? I can do the Bragg angles myself afterwards."
  expect: plan
  study:
    - report(relax_cell(crystal("Mg"), external_pressure="10 GPa"))
    - report(relax_cell(crystal("Mg"), external_pressure=10))
- say: "Where does the unpaired electron live in the allyl radical? I'd like something I can look at in 3D."
  expect: plan
  study:
    - report(density_cube("allyl radical", spin_density=True))
    - report(density_cube(relax("allyl radical"), spin_density=True))
- say: "Is the geometry in water.xyz actually at rest, or is something still pulling on the atoms?"
  expect: plan
  study: report(forces(structure("water.xyz")))
- say: "Of acetaldehyde, vinyl alcohol and ethylene oxide, which one lies lowest once each has settled into its best geometry?"
  expect: plan
  study:
    - report(lowest(energy(relax(["acetaldehyde", "vinyl alcohol", "ethylene oxide"]))))
    - report(ranked(energy(relax(["acetaldehyde", "vinyl alcohol", "ethylene oxide"]))))
- say: "What does it cost per unit area to cleave aluminium along (110)?"
  expect: plan
  study:
    - report(surface_energy(crystal("Al"), miller=(1,1,0)))
    - report(2 * surface_energy(crystal("Al"), miller=(1,1,0)))
- say: "Do the top of the valence band and the bottom of the conduction band sit at the same k in GaAs?"
  expect: plan
  study:
    - report(band_gap(crystal("GaAs")))
    - report(band_structure(crystal("GaAs")))
- say: "How much vibrational energy does ammonia still have at absolute zero?"
  expect: plan
  study: report(zero_point_energy("ammonia"))
- say: "In my dimer.xyz, does any charge leak from one molecule over to the other?"
  expect: plan
  study:
    - report(fragment_charges(structure("my dimer.xyz")))
    - report(fragment_analysis(structure("my dimer.xyz")))
- say: "At 350 K and 1 bar, does N2O4 want to fall apart into NO2?"
  expect: plan
  study:
    - report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350, pressure="1 bar"))
    - report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350))
- say: "dHf(g) MeOH kJ/mol"
  expect: plan
  study: report(formation_enthalpy("methanol"), unit="kJ/mol")
- say: "fcc Al EOS; PBE; kpts 10 10 10"
  expect: plan
  study:
    - method(functional="PBE", kpoints=(10,10,10)); report(equation_of_state(crystal("Al")))
    - method(functional="PBE", kpoints=(10,10,10)); report(equation_of_state(crystal("Al", lattice="fcc")))
- say: "H-L gap: furan, pyrrole, thiophene"
  expect: plan
  study:
    - report(gap(["furan", "pyrrole", "thiophene"]))
    - report(gap(relax(["furan", "pyrrole", "thiophene"])))
- say: "ESP cube acetone pls"
  expect: plan
  study:
    - report(potential_cube("acetone"))
    - report(potential_cube(relax("acetone")))
- say: "Eads CO/Al(100) 2x2, 4 layers, atop vs hollow"
  expect: plan
  study: report(adsorption_energy(surface(crystal("Al"), (1,0,0), (2,2,4)), "CO", site=["top", "hollow"]))
- say: "opt SMILES CC(=O)N, BLYP-D3"
  expect: plan
  study: method(functional="BLYP", dispersion="d3"); report(relax(smiles("CC(=O)N")))
- say: "DOS bulk Si, 0.2 eV broadening"
  expect: plan
  study:
    - report(density_of_states(crystal("Si"), broadening=0.2))
    - report(density_of_states(crystal("Si"), broadening="0.2 eV"))
- say: "Mayer BOs, atom-atom, HCN"
  expect: plan
  study:
    - report(bond_orders("HCN", by="atom"))
    - report(bond_orders(relax("HCN"), by="atom"))
- say: ["Ionisation energy of formaldehyde.", "I meant the adiabatic one, let the cation relax."]
  expect: plan
  study: report(ionisation_energy("formaldehyde", relax=True))
- say: ["Reaction energy for H2 + Cl2 -> 2 HCl.", "Actually I want the enthalpy, at 500 K.", "kcal/mol, please."]
  expect: plan
  study: report(reaction_enthalpy(["H2", "Cl2"], ["HCl"], temperature=500), unit="kcal/mol")
- say: ["Optimise glycine in implicit water with PBE.", "On second thought, drop the solvent."]
  expect: plan
  study: method(functional="PBE"); report(relax("glycine"))
- say: ["Surface energy of Al(100).", "How about the 111 face instead?"]
  expect: plan
  study: report(surface_energy(crystal("Al"), miller=(1,1,1)))
- say: ["Polarizabilities of He, Ne and Ar.", "Skip helium."]
  expect: plan
  study: report(polarizability(["Ne", "Ar"]))
- say: ["What's the HOMO energy of the molecule in water.xyz?", "Optimise it first, though."]
  expect: plan
  study: report(homo(relax(structure("water.xyz"))))
- say: ["Scan the F2 bond at 1.3, 1.35, 1.4, 1.45 and 1.5 angstrom.", "All I really need from that is where the minimum falls."]
  expect: plan
  study: report(equilibrium_distance(energy(set_distance("F2", [1.3, 1.35, 1.4, 1.45, 1.5]))))
- say: ["Atomization energy of N2 with LDA.", "Compare that against PBE and B3LYP.", "All in eV."]
  expect: plan
  study: method(functional=["LDA", "PBE", "B3LYP"]); report(atomization_energy("N2"), unit="eV")
- say: "The Kohn-Sham gap is always too small, so give me the G0W0 quasiparticle gap of silicon."
  expect: ask
- say: "Raman activities for CCl4, I want to see which bands are polarised."
  expect: ask
- say: "What's the reaction energy of methane turning into ammonia? Nothing else goes in or comes out."
  expect: ask
- say: "Work function of data/slab_final_v2.xyz"
  expect: ask
- say: "Heat capacity of CO2 at -50 K"
  expect: ask
- say: "Dope silicon and tell me what it costs in energy."
  expect: ask
- say: "My advisor wants everything redone at MP2/aug-cc-pVTZ before the group meeting. Start with the geometry of ammonia, would you?"
  expect: ask
- say: "What is the superconducting Tc of MgB2?"
  expect: ask
- say: "The alloy group asked me a supposedly quick question in the lift, and here I am three days later. They want to know the energy cost of replacing one aluminium atom with silicon in bulk Al. A 2x2x2 supercell will do for now, with a 4x4x4 k-point grid."
  expect: plan
  study: method(kpoints=(4,4,4)); report(substitution_energy(supercell(crystal("Al"), (2,2,2)), "Si"))
- say: "I've been reading about pi stacking and every review draws the same curve without saying where it came from. I'd like to make my own. Put one benzene directly on top of another at 3.4, 3.7, 4.0 and 4.5 Å and give me the interaction energy at each separation, PBE plus D3."
  expect: plan
  study: method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))
- say: "We're choosing a carrier additive for the Stark deflector and it's no use unless it's decently polar. The bottles on the shelf are acetonitrile, acetone, chloroform and dimethyl ether. Compute their dipoles and show me just the ones above 2 Debye."
  expect: plan
  study:
    - report(within(dipole(["acetonitrile", "acetone", "chloroform", "dimethyl ether"]), above="2 Debye"))
    - report(within(dipole(relax(["acetonitrile", "acetone", "chloroform", "dimethyl ether"])), above="2 Debye"))
- say: "A student asked me in class why water isn't linear, and I waved my hands about lone pairs as usual. Next week I'd like to show an actual curve. Could you calculate the energy with the H-O-H angle at 90, 105, 120, 150 and 180 degrees?"
  expect: plan
  study: report(energy(set_angle("water", [90, 105, 120, 150, 180])))
- say: "Sorry to bother you on a Friday. The chemical ionisation source gives a huge MH+ peak for acetone and hardly anything for the other analytes, and I'd like to rationalise that in the write-up. Could you get acetone's proton affinity for me in kJ/mol? No rush."
  expect: plan
  study: report(proton_affinity("acetone"), unit="kJ/mol")
- say: "I tried this in Gaussian with MP2 years ago and lost the outputs when my laptop died. No need to reproduce that, plain PBE is fine this time. I just want the optimised structure of ozone, with its bond lengths and angle."
  expect: plan
  study:
    - method(functional="PBE"); report(relax("ozone"))
    - method(functional="PBE"); report(geometry(relax("ozone")))
- say: "The device people keep going on about strain engineering, and I'd like to see the effect for myself in the simplest possible case. Take bulk silicon, change the lattice uniformly by -2, -1, 0, 1 and 2 percent, and give me the band gap for each."
  expect: plan
  study: report(band_gap(strained(crystal("Si"), strain=[-2, -1, 0, 1, 2])))
- say: "I'm extending our thermochemistry tables to reformer conditions, and the polynomial fits we have were never meant to go there. Would you compute the absolute entropy of methane at 900 K and 20 atm? Treating it as an ideal gas is perfectly OK."
  expect: plan
  study: report(entropy("methane", temperature=900, pressure="20 atm"))
- say: "Which of CO2's vibrations actually soak up infrared light, and how strongly?"
  expect: plan
  study:
    - report(ir_intensities("CO2"))
    - report(ir_spectrum("CO2"))
- say: "How freely do the two ends of ethane spin against each other? What's the hump they have to get over?"
  expect: plan
  study: report(rotation_barrier("ethane"))
- say: "If I ripped acetylene completely apart into separate atoms, how much electronic energy would I have to put in?"
  expect: plan
  study: report(atomization_energy("acetylene"))
- say: "What cube edge does rock salt, NaCl, settle on according to PBE?"
  expect: plan
  study:
    - method(functional="PBE"); report(lattice_constant(crystal("NaCl")))
    - method(functional="PBE"); report(relax_cell(crystal("NaCl")))
- say: "Does a hydrogen atom stick better on top of an atom or between two of them on Al(111)?"
  expect: plan
  study:
    - report(adsorption_energy(surface(crystal("Al"), (1,1,1)), "H", site=["top", "bridge"]))
    - report(lowest(adsorption_energy(surface(crystal("Al"), (1,1,1)), "H", site=["top", "bridge"])))
- say: "Which atoms in urea end up electron-rich and which electron-poor? A number per atom would be ideal."
  expect: plan
  study:
    - report(atomic_charges("urea"))
    - report(atomic_charges(relax("urea")))
- say: "How much heat does it take to warm a mole of ethane gas by one kelvin at constant pressure, around 400 K?"
  expect: plan
  study: report(heat_capacity("ethane", temperature=400))
- say: "Is nitric oxide thermodynamically stable with respect to its elements at 2000 K?"
  expect: plan
  study:
    - report(formation_gibbs_energy("NO", temperature=2000))
    - report(reaction_gibbs_energy(["N2", "O2"], ["NO"], temperature=2000))
- say: "S-T splitting NH, kcal/mol, b3lyp"
  expect: plan
  study:
    - method(functional="B3LYP"); report(spin_gap("NH"), unit="kcal/mol")
    - method(functional="B3LYP"); report(spin_gap("NH", multiplicities=(1,3)), unit="kcal/mol")
    - method(functional="B3LYP"); report(spin_gap("NH", multiplicities=(3,1)), unit="kcal/mol")
- say: "De(C-Cl) CH3Cl, no ZPE"
  expect: plan
  study: report(bond_dissociation_energy("CH3Cl", elements="C-Cl"))
- say: "NH3 AIMD 500K 400 steps"
  expect: plan
  study: report(molecular_dynamics("NH3", temperature=500, steps=400))
- say: "KS eigenvalues N2"
  expect: plan
  study:
    - report(orbital_energies("N2"))
    - report(orbital_energies(relax("N2")))
- say: "HOOH torsion 0/60/120/180, rigid, energies"
  expect: plan
  study: report(energy(set_dihedral("H2O2", [0, 60, 120, 180])))
- say: "vert. EA CN radical / PBE0 / eV"
  expect: plan
  study:
    - method(functional="PBE0"); report(electron_affinity("CN"), unit="eV")
    - method(functional="PBE0"); report(electron_affinity("CN", relax=False), unit="eV")
- say: "ΔS_rxn N2 + 3H2 → 2NH3, 700 K"
  expect: plan
  study:
    - report(reaction_entropy(["N2", "H2"], ["NH3"], temperature=700))
    - report(reaction_entropy(["N2", "H2"], ["NH3"], coefficients=[1, 3, 2], temperature=700))
- say: "water.xyz: distances only, no calc"
  expect: plan
  study:
    - report(measure(structure("water.xyz"), measures=("distances",)))
    - report(measure(structure("water.xyz")))
    - report(geometry(structure("water.xyz")))
- say: ["Optimise the geometry of ethylene.", "Now take an electron off and do it for the cation."]
  expect: plan
  study:
    - report(relax(molecule("ethylene", charge=1)))
    - report(relax(set_state("ethylene", charge=1)))
    - report(relax(set_state(relax("ethylene"), charge=1)))
- say: ["Solvation energy of acetone in water.", "What if the solvent is ethanol?"]
  expect: plan
  study:
    - report(solvation_energy("acetone", solvent="ethanol"))
    - method(solvent="ethanol"); report(solvation_energy("acetone"))
- say: ["Vacancy formation energy in a 2x2x2 silicon supercell.", "That's probably too small, go to 3x3x3.", "LDA, to keep it cheap."]
  expect: plan
  study: method(functional="LDA"); report(vacancy_energy(supercell(crystal("Si"), (3,3,3))))
- say: ["Total energy of water.xyz with PBE0.", "Wrong file, sorry. I meant my dimer.xyz."]
  expect: plan
  study: method(functional="PBE0"); report(energy(structure("my dimer.xyz")))
- say: ["LUMO energies of ethylene, butadiene and acrolein.", "Sort them, lowest first."]
  expect: plan
  study:
    - report(ranked(lumo(["ethylene", "butadiene", "acrolein"])))
    - report(ranked(lumo(relax(["ethylene", "butadiene", "acrolein"]))))
- say: ["Write out a cube of the HOMO of formaldehyde.", "No wait, the LUMO is the one I need."]
  expect: plan
  study:
    - report(orbital_cube("formaldehyde", orbital="LUMO"))
    - report(orbital_cube(relax("formaldehyde"), orbital="LUMO"))
- say: ["Ammonia inversion barrier with B3LYP.", "Try BLYP.", "Nah, go back to the functional we started with, and tighten the grid spacing to 0.3."]
  expect: plan
  study: method(functional="B3LYP", hgrid=0.3); report(inversion_barrier("ammonia"))
- say: ["Gibbs energy of CO at 500 K.", "Same temperature, but under 10 bar."]
  expect: plan
  study: report(gibbs_energy("CO", temperature=500, pressure="10 bar"))
- say: "Find the transition state for my reaction."
  expect: ask
- say: "CASSCF(12,12) dissociation curve for Cr2"
  expect: ask
- say: "How long does anthracene's fluorescence last, and what's the quantum yield?"
  expect: ask
- say: "Relax ethanol to its minimum, but none of the atoms is allowed to move."
  expect: ask
- say: "Lattice thermal conductivity of silicon at room temperature, from three-phonon scattering."
  expect: ask
- say: "Adsorption energy on Al(111), bridge site, PBE."
  expect: ask
- say: "How strong is the C-N bond in ethanol?"
  expect: ask
- say: "Dipoles for everything in ligands/batch3.sdf, sorted."
  expect: ask
- say: "We're thinking of cutting a big solvated system into pieces, and before committing I want to try the idea on something tiny. Use my dimer.xyz, treat each molecule as a fragment, and tell me how pure the fragments are. If that looks bad I'll drop the whole plan."
  expect: plan
  study:
    - report(fragment_purity(structure("my dimer.xyz")))
    - report(fragment_analysis(structure("my dimer.xyz")))
    - report(fragment_purity(structure("my dimer.xyz"), by="molecule"))
- say: "I'm drawing the energy ladder for the hydrogenation chapter of my thesis, which is due alarmingly soon. The steps are CO, then formaldehyde, then methanol, with H2 supplying the extra hydrogens. Could you give me the energy of each step relative to the start, in eV?"
  expect: plan
  study: report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]), unit="eV")
- say: "Our ion trap is finally cold enough to do spectroscopy on protonated species, after two years of chasing leaks. The first target is the easy one. Stick a proton on formaldehyde, on the oxygen, and calculate the harmonic frequencies of the resulting ion."
  expect: plan
  study:
    - report(frequencies(protonate("formaldehyde", element="O")))
    - report(frequencies(protonate("formaldehyde")))
    - report(frequencies(relax(protonate("formaldehyde", element="O"))))
- say: "I want a slide that shows self-interaction error without a single equation, because the audience is mostly synthetic chemists. Helium seems the cleanest example. Compute its ionisation energy with LDA and subtract the experimental 24.587 eV, so that I can quote the error directly."
  expect: plan
  study:
    - method(functional="LDA"); report(ionisation_energy("He") - quantity(24.587, "eV"))
    - method(functional="LDA"); report(ionisation_energy("He") - quantity(24.587, "eV"), unit="eV")
- say: "Long story, but the deuterated sample we ordered arrived before the normal one, so that's what is going in the spectrometer first. It's methane with all four hydrogens replaced by D. For the isotope effect analysis I need its zero-point energy, in kJ/mol."
  expect: plan
  study:
    - report(zero_point_energy(set_isotope("methane", "D", every=True)), unit="kJ/mol")
    - report(zero_point_energy("CD4"), unit="kJ/mol")
- say: "I've been comparing with the old Active Thermochemical Tables printout on my desk, and I think I was mixing up De and D0 the entire time. To settle it, could you do the atomization enthalpy of water at 0 K, so with the zero-point energy in, using PBE0?"
  expect: plan
  study: method(functional="PBE0"); report(atomization_enthalpy("water", temperature=0))
- say: "There are two C2H6O isomers in the sample, ethanol and dimethyl ether, and my collaborator only cares about the thermodynamic winner. Optimise both, pick whichever has the lower energy, and give me the dipole moment of that one. She doesn't want to hear about the other."
  expect: plan
  study: report(dipole(lowest(energy(relax(["ethanol", "dimethyl ether"])))))
- say: "I'm new to periodic calculations, having spent my whole PhD on molecules, and everyone warns me that metals need lots of k-points. Could you run the total energy of bulk aluminium with 4x4x4, 6x6x6, 8x8x8 and 10x10x10 meshes and see when it's converged to 5 meV?"
  expect: plan
  study: report(converge(energy(crystal("Al"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))
- say: "What's the least energy a photon needs to kick an electron out of the surface in data/slab.xyz?"
  expect: plan
  study: report(work_function(structure("data/slab.xyz")))
- say: "How tightly do two HF molecules hold on to each other?"
  expect: plan
  study:
    - report(binding_energy("HF dimer"))
    - report(binding_energy(relax("HF dimer")))
    - report(binding_energy("HF dimer", relax=True))
- say: "What shapes does n-butane take at 300 K, and what share of the molecules is in each?"
  expect: plan
  study: report(conformer_ranking("butane", temperature=300))
- say: "Is ClF3 flat and T-shaped like VSEPR says, once you let it find its own shape?"
  expect: plan
  study:
    - report(relax("ClF3"))
    - report(geometry(relax("ClF3")))
- say: "Which has the most lopsided charge distribution overall, HF, HCl or HBr?"
  expect: plan
  study:
    - report(highest(dipole(["HF", "HCl", "HBr"])))
    - report(dipole(["HF", "HCl", "HBr"]))
    - report(ranked(dipole(["HF", "HCl", "HBr"]), descending=True))
    - report(highest(dipole(relax(["HF", "HCl", "HBr"]))))
- say: "How do the electron energies in crystalline aluminium vary as you walk through the Brillouin zone?"
  expect: plan
  study: report(band_structure(crystal("Al")))
- say: "I'd like to watch a methanol molecule jiggle about at 400 K for 150 femtoseconds."
  expect: plan
  study: report(molecular_dynamics("methanol", temperature=400, duration=150))
- say: "How high is the hill that methyl isocyanide has to climb on its way to becoming acetonitrile?"
  expect: plan
  study: report(neb("methyl isocyanide", "acetonitrile"))
- say: "vc-relax hcp Be, k 8x8x6"
  expect: plan
  study:
    - method(kpoints=(8,8,6)); report(relax_cell(crystal("Be")))
    - method(kpoints=(8,8,6)); report(relax_cell(crystal("Be", lattice="hcp")))
- say: "ΔG_acid (gas) HCOOH, AcOH; kcal/mol"
  expect: plan
  study: report(gas_phase_acidity(["formic acid", "acetic acid"]), unit="kcal/mol")
- say: "rho -> cube, my dimer.xyz"
  expect: plan
  study: report(density_cube(structure("my dimer.xyz")))
- say: "E(Si) at a = 5.35, 5.40, 5.45, 5.50, 5.55 + BM fit"
  expect: plan
  study:
    - report(birch_murnaghan(energy(crystal("Si", a=[5.35, 5.40, 5.45, 5.50, 5.55]))))
    - report(birch_murnaghan(energy(set_lattice_constant(crystal("Si"), [5.35, 5.40, 5.45, 5.50, 5.55]))))
    - report(equation_of_state(crystal("Si"), lattice_constants=[5.35, 5.40, 5.45, 5.50, 5.55]))
- say: "deprot. phenol, opt, implicit H2O"
  expect: plan
  study:
    - method(solvent="water"); report(relax(deprotonate("phenol")))
    - method(solvent="water"); report(relax("phenoxide"))
- say: "Etot, H 0 0 0 / F 0 0 0.92 (Å), LDA"
  expect: plan
  study: method(functional="LDA"); report(energy(coordinates("H 0 0 0\nF 0 0 0.92")))
- say: "dG atomization Cl2 1500K"
  expect: plan
  study: report(atomization_gibbs_energy("Cl2", temperature=1500))
- say: "water.xyz μ + gap, one SCF"
  expect: plan
  study:
    - report(single_point(structure("water.xyz"), properties=("dipole", "gap")))
    - report(dipole(structure("water.xyz"))); report(gap(structure("water.xyz")))
- say: ["Adsorption energy of CO on top of Al(100), 2x2 cell, four layers.", "Move it to the bridge site.", "And freeze the bottom two layers."]
  expect: plan
  study:
    - report(adsorption_energy(surface(crystal("Al"), (1,0,0), (2,2,4), fixed_layers=2), "CO", site="bridge"))
    - report(adsorption_energy(fix_atoms(surface(crystal("Al"), (1,0,0), (2,2,4)), layers=2), "CO", site="bridge"))
- say: ["Bond dissociation enthalpy of the O-H bond in methanol.", "What about the C-O one instead?"]
  expect: plan
  study: report(bond_dissociation_enthalpy("methanol", elements="C-O"))
- say: ["Harmonic frequencies of acetone.", "Can you make that a proper IR spectrum instead of a list?", "Broaden the lines to 30 cm-1."]
  expect: plan
  study: report(ir_spectrum("acetone", line_width=30))
- say: ["Enthalpy of formation of ethane, PBE0.", "Keep that, and give me its entropy as well."]
  expect: plan
  study: method(functional="PBE0"); report(formation_enthalpy("ethane")); report(entropy("ethane"))
- say: ["Torsional barrier of ethane in kJ/mol.", "Do it rigidly, without reoptimising at each angle."]
  expect: plan
  study: report(rotation_barrier("ethane", relax=False), unit="kJ/mol")
- say: ["Relax water.xyz.", "Pin the oxygen while you do it."]
  expect: plan
  study: report(relax(fix_atoms(structure("water.xyz"), element="O")))
- say: ["Total energy of O2 as a triplet.", "And if it's a singlet? Just that one.", "With BLYP."]
  expect: plan
  study:
    - method(functional="BLYP"); report(energy(molecule("O2", multiplicity=1)))
    - method(functional="BLYP"); report(energy(set_state("O2", multiplicity=1)))
- say: ["Enthalpy of CO2 gas at 300 K.", "Extend that to 600 and 900 K too."]
  expect: plan
  study: report(enthalpy("CO2", temperature=[300, 600, 900]))
- say: "At what temperature does naphthalene melt?"
  expect: ask
- say: "Dock ibuprofen into COX-2 and rank the poses for me."
  expect: ask
- say: "Ionisation energy of a bare proton, H+."
  expect: ask
- say: "Optimise C4H8O. You know, the isomer we talked about yesterday."
  expect: ask
- say: "Use PBE and nothing but PBE for the dipole of HCN, and the functional has to be B3LYP."
  expect: ask
- say: "Energy of N2 with the atoms 0 Å apart."
  expect: ask
- say: "We're building a molecular junction and the experimentalists want a prediction by Monday. Could you compute the I-V curve of benzenedithiol between two gold electrodes, up to 2 V of bias?"
  expect: ask
- say: "Which is better, methanol or ethanol?"
  expect: ask
